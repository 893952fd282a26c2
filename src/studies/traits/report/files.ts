import { documentFiles } from '../../../report/document/files.js';
import type { Block, Document, Table } from '../../../report/document/model.js';
import { type Bundle, type Destination, type Written, writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import { formatChange, formatCount } from '../../../stats/figures.js';
import { listSection, rulingsSection } from '../../run/report/document.js';
import { firstNotes } from '../../run/report/notes.js';
import {
  blindSpots,
  cautions,
  contrasts,
  rateText,
  settingWords,
  setupWords,
  traitFindings,
  unitOfWorth,
  uselessWhere,
  worthWords,
} from '../findings.js';
import type { TraitResults } from '../result.js';
import { pairCharts, rankingChart, ranks, rateCharts, whereCharts } from './charts.js';
import { traitCsvFiles } from './csv-files.js';

const MOST_PAIRS = 30;
const MOST_SETTINGS = 5;

const figures = (...titles: string[]) => titles.map((title) => ({ title, figures: true }));

function rankingTable(results: TraitResults): Table {
  const { traits, unit } = results;
  const rank = ranks(results);
  return {
    columns: [{ title: 'rank' }, { title: 'trait' }, ...figures(worthWords(results), ...(unit ? [unit.many] : []))],
    rows: traits.map((trait, place) => [
      rank[place],
      trait.name,
      trait.verdict === 'nothing' ? 'nothing' : formatChange(trait.worth, unitOfWorth(results)),
      ...(unit ? [rateText(trait)] : []),
    ]),
  };
}

function whereTable(results: TraitResults): Table {
  const rows = results.traits.map((trait) => {
    const ends = (['best', 'worst'] as const).map((end) =>
      contrasts(trait)
        .map(({ axis, [end]: split }) => {
          const worth = split.verdict === 'nothing' ? 'nothing' : formatChange(split.worth, unitOfWorth(results));
          return `${settingWords(axis, split.value)}: ${worth}`;
        })
        .join('; '),
    );
    const useless = trait.verdict === 'nothing' ? ['everywhere'] : uselessWhere(trait);
    return [trait.name, ...ends, firstNotes(useless, MOST_SETTINGS, 'where.csv').join('; ')];
  });
  return { columns: ['trait', 'best', 'worst', 'changes nothing'].map((title) => ({ title })), rows };
}

function pairsSection(results: TraitResults): Block[] {
  const { pairs } = results;
  if (pairs.length === 0) return [];
  const clear = pairs.filter(({ verdict }) => verdict === 'more' || verdict === 'less');
  const largest = clear
    .toSorted((one, other) => Math.abs(other.extra.mean) - Math.abs(one.extra.mean))
    .slice(0, MOST_PAIRS);
  const rows = clear
    .filter((pair) => largest.includes(pair))
    .map(({ traits, together, apart, extra }) => [
      traits.join(' with '),
      ...[together, apart, extra].map((each) => formatChange(each, unitOfWorth(results))),
    ]);
  const columns = [{ title: 'pair' }, ...figures('together', 'apart', 'difference')];
  const shown = clear.length > rows.length ? ` The ${rows.length} largest are shown.` : '';
  const text = `Pairs that clearly differ from the sum of their parts: ${clear.length} of ${pairs.length}.${shown} Figures are in ${worthWords(results)}, and pairs.csv has them all.`;
  return [
    { kind: 'heading', level: 2, text: 'Pairs' },
    ...pairCharts(results),
    { kind: 'paragraph', text },
    ...(rows.length > 0 ? [{ kind: 'table', columns, rows } as const] : []),
  ];
}

function skippedNotes({ skipped }: TraitResults): string[] {
  return skipped.map(({ name, reason }) => `${name} was not tried: ${reason}`);
}

function methodNote({ trials, seed, rng, caveat }: TraitResults): string {
  const dice = `seed ${seed}${rng ? `, generator ${rng}` : ''}`;
  const method =
    trials === undefined
      ? 'Exact: no dice were sampled.'
      : `${formatCount(trials)} fights for each form of the weapon, on the same dice (${dice}). ± is a 95% interval.`;
  return `${method} Of traits that share a rank, none can be told from the next. ${caveat ?? ''}`.trim();
}

export function traitsText(results: TraitResults, width: number): string {
  const list = (items: string[]) => bullets(items, width);
  const sections = [
    paragraph(results.title, width),
    list(traitFindings(results)),
    tableText(rankingTable(results), width),
    paragraph(setupWords(results), width),
    list([...skippedNotes(results), ...cautions(results)]),
    paragraph(`${methodNote(results)} The report says what this set-up cannot see.`, width),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

export function traitsDocument(results: TraitResults): Document {
  const { title, description, game } = results;
  const warnings = [...results.warnings, ...cautions(results)];
  return {
    title: `Traits: ${title}`,
    blocks: [
      { kind: 'list', items: traitFindings(results), tone: 'highlight' },
      ...(warnings.length > 0 ? [{ kind: 'list', items: warnings, tone: 'warning' } as const] : []),
      ...(description ? [{ kind: 'paragraph', text: description } as const] : []),
      { kind: 'paragraph', text: setupWords(results) },
      { kind: 'heading', level: 2, text: 'Ranking' },
      rankingChart(results),
      ...rateCharts(results),
      { kind: 'table', ...rankingTable(results) },
      { kind: 'heading', level: 2, text: 'Where each is good or useless' },
      ...whereCharts(results),
      { kind: 'table', ...whereTable(results) },
      {
        kind: 'paragraph',
        text: `In ${worthWords(results)}. A best and a worst are named only where they clearly differ.`,
        quiet: true,
      },
      ...pairsSection(results),
      ...listSection('What this cannot see', [...blindSpots(results), ...skippedNotes(results)]),
      ...rulingsSection(results.rulings),
      { kind: 'paragraph', text: `Game: ${game}. ${methodNote(results)}`, quiet: true },
    ],
  };
}

/** Writes `<out>/<scenario id>/traits/`. */
export async function traitsFiles(results: TraitResults, options: { png?: boolean }): Promise<Bundle> {
  return {
    'trait-results.json': jsonFile(results),
    ...(await traitCsvFiles(results)),
    ...(await documentFiles(traitsDocument(results), options)),
  };
}

export async function writeTraits(results: TraitResults, options: Destination): Promise<Written> {
  return writeFolder(options, `${results.id}/traits`, await traitsFiles(results, options));
}
