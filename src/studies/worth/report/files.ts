import { titleWithCase } from '../../../core/case-name.js';
import { toCsv } from '../../../report/csv.js';
import { documentFiles } from '../../../report/document/files.js';
import type { Block, Document, Table } from '../../../report/document/model.js';
import { type Bundle, type Destination, type Written, writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import { printable } from '../../../report/text.js';
import { formatChange, formatEstimate, formatMean } from '../../../stats/figures.js';
import { gains } from '../classes.js';
import type { OptionWorth, Worth } from '../result.js';
import { mapChart, rankingChart } from './charts.js';
import {
  adviceText,
  adviceYaml,
  bySide,
  CLASS_WORDS,
  chosenText,
  clearChanges,
  gainOf,
  type SideWorth,
  worthFindings,
  worthMethod,
} from './words.js';

const ADVICE_IN_TERMINAL = 3;

function rankTable({ side, unit, weighed }: SideWorth, isFull: boolean): Table {
  const columns: [title: string, figures: boolean, cell: (option: OptionWorth) => string][] = [
    ['rank', false, ({ rank }) => `${rank}${weighed.filter((each) => each.rank === rank).length > 1 ? '=' : ''}`],
    [`side ${side}`, false, ({ name }) => name],
    ['gain', true, (option) => formatChange(gainOf(option), unit)],
    ['class', false, (option) => CLASS_WORDS[option.class]],
    ['chosen', true, chosenText],
  ];
  if (isFull)
    columns.push(
      ['chances a battle', true, ({ open = 0 }) => String(Number(open.toPrecision(2)))],
      ['when banned', true, ({ without }) => (without ? formatEstimate(without, unit) : '')],
      [
        'search',
        false,
        (option) => (option.search === 'rollouts' ? `${option['rollouts-a-choice']} rollouts` : (option.search ?? '')),
      ],
    );
  else if (weighed.some(lastingText)) columns.push(['also changes', false, lastingText]);
  return {
    columns: columns.map(([title, figures]) => ({ title, figures })),
    rows: weighed.map((option) => columns.map(([, , cell]) => cell(option))),
  };
}

/** Survivors go with the wins, and are left to the report. */
function lastingText(option: OptionWorth): string {
  return clearChanges(option)
    .filter(({ metric }) => !metric.endsWith('.survivors'))
    .map(({ metric, change }) => `${metric} ${change.mean > 0 ? '+' : ''}${formatMean(change, 'number')}`)
    .join(', ');
}

function lastingBlocks({ weighed }: SideWorth): Block[] {
  const changing = weighed.filter((option) => clearChanges(option).length > 0);
  const clear = new Set(changing.flatMap(clearChanges).map(({ metric }) => metric));
  const metrics = (weighed[0]?.lasting ?? []).map(({ metric }) => metric).filter((metric) => clear.has(metric));
  if (metrics.length === 0) return [];
  const cell = (option: OptionWorth, metric: string) => {
    const found = clearChanges(option).find((each) => each.metric === metric);
    return found ? formatChange(found.change, 'number') : '';
  };
  return [
    { kind: 'heading', level: 3, text: 'Lasting gains and losses' },
    {
      kind: 'table',
      columns: [{ title: 'option' }, ...metrics.map((title) => ({ title, figures: true }))],
      rows: changing.map((option) => [option.name, ...metrics.map((metric) => cell(option, metric))]),
    },
    {
      kind: 'paragraph',
      text: 'Changes for each battle, where they are clear. lasting.csv has them all.',
      quiet: true,
    },
  ];
}

export function worthText(result: Worth, width: number): string {
  const sides = bySide(result).filter(({ weighed }) => weighed.length > 0);
  const advice = sides
    .flatMap((own) => own.weighed.map((option) => ({ own, option, yaml: adviceYaml(option) ?? '' })))
    .filter(({ yaml }) => yaml);
  const told = advice
    .slice(0, ADVICE_IN_TERMINAL)
    .map(({ own, option, yaml }) =>
      [paragraph(adviceText(own, option), width), ...yaml.split('\n').map((line) => `  ${printable(line)}`)].join('\n'),
    );
  const more = advice.length > told.length ? 'The report has tactics for the other options. ' : '';
  const sections = [
    paragraph(result.title, width),
    bullets(worthFindings(result), width),
    ...sides.map((own) => tableText(rankTable(own, false), width)),
    ...told,
    paragraph(`${more}${worthMethod(result)}`, width),
  ];
  return `${sections.join('\n\n')}\n`;
}

function whenBlocks(own: SideWorth, option: OptionWorth, name: string, isAdvised: boolean): Block[] {
  const yaml = adviceYaml(option);
  const blocks: (Block | false | undefined | '')[] = [
    option.map && mapChart(option, option.map, name),
    isAdvised && option.search !== 'learned' && { kind: 'paragraph', text: adviceText(own, option) },
    yaml && { kind: 'preformatted', text: yaml },
  ];
  const shown = blocks.filter((block) => typeof block === 'object');
  return shown.length > 0 ? [{ kind: 'heading', level: 3, text: `When to take ${option.name}` }, ...shown] : [];
}

function sideBlocks(own: SideWorth, place: number, isAdvised: boolean): Block[] {
  const { side, weighed, unused } = own;
  const blocks: Block[] = [{ kind: 'heading', level: 2, text: `Side ${side}` }];
  if (weighed.length > 0)
    blocks.push(rankingChart(own, place), { kind: 'table', ...rankTable(own, true) }, ...lastingBlocks(own));
  for (const [rank, option] of weighed.entries())
    if (gains(option)) blocks.push(...whenBlocks(own, option, `when-${place + 1}-${rank + 1}`, isAdvised));
  if (unused.length === 0) return blocks;
  const rows = unused.map(({ name, reason = '' }) => [name, reason]);
  return [
    ...blocks,
    { kind: 'heading', level: 3, text: 'No chance to use' },
    { kind: 'table', columns: [{ title: 'option' }, { title: 'why' }], rows },
  ];
}

export function worthDocument(result: Worth): Document {
  const warnings: Block[] =
    result.warnings.length > 0 ? [{ kind: 'list', items: result.warnings, tone: 'warning' }] : [];
  return {
    title: `Worth: ${titleWithCase(result)}`,
    blocks: [
      { kind: 'list', items: worthFindings(result), tone: 'highlight' },
      ...warnings,
      ...bySide(result).flatMap((own, place) => sideBlocks(own, place, result.others === 'tactics')),
      { kind: 'paragraph', text: worthMethod(result), quiet: true },
    ],
  };
}

function summaryCsv({ options, sides }: Worth): Promise<string> {
  const header = 'side rank option kind class metric gain low high without open chosen method search trials reason';
  const rows = options.map((each) => [
    ...[
      each.side,
      each.rank,
      each.id,
      each.kind,
      each.class,
      sides.find(({ side }) => side === each.side)?.metric.name,
    ],
    ...(each.class === 'no-chance' ? [null, null, null] : [each.gain, ...each.interval]),
    ...[each.without?.mean, each.open, each.chosen, each.method, each.search, each.trials, each.reason],
  ]);
  return toCsv(header.split(' '), rows);
}

function lastingCsv({ options }: Worth): Promise<string> {
  const rows = options.flatMap(({ side, id, lasting = [] }) =>
    lasting.map(({ metric, change }) => [side, id, metric, change.mean, ...change.interval]),
  );
  return toCsv('side option metric change low high'.split(' '), rows);
}

/** Writes `<out>/<scenario id>/worth/`. */
export async function worthFiles(result: Worth, options: { png?: boolean }): Promise<Bundle> {
  return {
    'worth.json': jsonFile(result),
    'summary.csv': await summaryCsv(result),
    'lasting.csv': await lastingCsv(result),
    ...(await documentFiles(worthDocument(result), options)),
  };
}

export async function writeWorth(result: Worth, options: Destination): Promise<Written> {
  return writeFolder(options, `${result.id}/worth`, await worthFiles(result, options));
}
