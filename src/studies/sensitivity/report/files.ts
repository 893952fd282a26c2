import { valueLabel } from '../../../report/cases.js';
import { toCsv } from '../../../report/csv.js';
import { documentFiles } from '../../../report/document/files.js';
import type { Block, Document, Table } from '../../../report/document/model.js';
import { type Destination, type Written, writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import { effectText, leadText, sensitivityFindings, sensitivityMethod } from '../findings.js';
import { type Factor, fateOf, isNothing, type Move, type Sensitivity } from '../result.js';
import { tornado } from './tornado.js';

const [IN_TERMINAL, IN_CHART, IN_TABLE] = [12, 20, 100];

const felt = ({ factors }: Sensitivity) => factors.filter(({ rank }) => rank !== undefined);

function effectCell(result: Sensitivity, { effect, illegal }: Move): string {
  if (!effect) return illegal === undefined ? 'no figure' : 'not allowed';
  return isNothing(effect) ? 'none' : effectText(result, effect);
}

function rankTable(result: Sensitivity, most: number): Table {
  const all = felt(result);
  const rankOf = (factor: Factor) =>
    `${factor.rank}${all.some((one) => one !== factor && one.rank === factor.rank) ? '=' : ''}`;
  return {
    columns: [
      { title: 'rank' },
      { title: 'factor' },
      { title: 'from' },
      { title: 'to' },
      { title: 'effect', figures: true },
    ],
    rows: all
      .slice(0, most)
      .flatMap((factor) =>
        factor.moves
          .filter(({ illegal }) => illegal === undefined)
          .map((move, index) => [
            ...(index === 0 ? [rankOf(factor), factor.path, valueLabel(factor.value)] : ['', '', '']),
            valueLabel(move.value),
            effectCell(result, move),
          ]),
      ),
  };
}

function rulingTable(result: Sensitivity): Table {
  const { conclusion, factors } = result;
  const judged = (factor: Factor, move: Move) =>
    conclusion
      ? [
          move.lead ? leadText(result, move.lead) : '',
          factor.compared ? 'is what is compared' : (fateOf(conclusion, factor, move) ?? ''),
        ]
      : [];
  return {
    columns: [
      ...['ruling', 'meaning', 'from', 'to'].map((title) => ({ title })),
      { title: 'effect', figures: true },
      ...(conclusion ? [{ title: `lead of ${conclusion.first}`, figures: true }, { title: 'conclusion' }] : []),
    ],
    rows: factors
      .filter(({ kind }) => kind === 'ruling')
      .flatMap((factor) =>
        factor.moves.map((move) => [
          ...[factor.path, factor.meaning ?? '', valueLabel(factor.value), valueLabel(move.value)],
          effectCell(result, move),
          ...judged(factor, move),
        ]),
      ),
  };
}

const cutNote = (result: Sensitivity, most: number) =>
  felt(result).length > most ? `Shows the first ${most} of the ${felt(result).length} factors that had an effect.` : '';

export function sensitivityText(result: Sensitivity, width: number): string {
  const sections = [
    paragraph(result.title, width),
    bullets(sensitivityFindings(result), width),
    felt(result).length > 0 && tableText(rankTable(result, IN_TERMINAL), width),
    paragraph(`${cutNote(result, IN_TERMINAL)} ${sensitivityMethod(result)}`.trim(), width),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function sensitivityDocument(result: Sensitivity): Document {
  const rulings = rulingTable(result);
  const blocks: (Block | false)[] = [
    { kind: 'list', items: sensitivityFindings(result), tone: 'highlight' },
    result.warnings.length > 0 && { kind: 'list', items: result.warnings, tone: 'warning' },
    felt(result).length > 0 && tornado(result, felt(result).slice(0, IN_CHART), cutNote(result, IN_CHART)),
    rulings.rows.length > 0 && { kind: 'heading', level: 2, text: 'Disputed rulings' },
    rulings.rows.length > 0 && { kind: 'table', ...rulings },
    felt(result).length > 0 && { kind: 'heading', level: 2, text: 'Ranking' },
    felt(result).length > 0 && { kind: 'table', ...rankTable(result, IN_TABLE) },
    { kind: 'paragraph', text: `${cutNote(result, IN_TABLE)} ${sensitivityMethod(result)}`.trim(), quiet: true },
  ];
  return { title: `Sensitivity: ${result.title}`, blocks: blocks.filter((block) => block !== false) };
}

function summaryCsv({ factors, conclusion }: Sensitivity): Promise<string> {
  const header = 'rank path kind from to effect low high method trials lead conclusion illegal'.split(' ');
  const cell = (value: Move['value']) => (typeof value === 'number' ? value : valueLabel(value));
  const rows = factors.flatMap((factor) =>
    factor.moves.map((move) => [
      ...[factor.rank, factor.path, factor.kind, cell(factor.value), cell(move.value)],
      ...[move.effect?.mean, move.effect?.interval[0], move.effect?.interval[1], move.method, move.trials],
      ...[move.lead?.mean, conclusion && fateOf(conclusion, factor, move), move.illegal],
    ]),
  );
  return toCsv(header, rows);
}

/** Writes `<out>/<scenario id>/sensitivity/`. */
export async function writeSensitivity(result: Sensitivity, options: Destination): Promise<Written> {
  return writeFolder(options, `${result.id}/sensitivity`, {
    'sensitivity.json': jsonFile(result),
    'summary.csv': await summaryCsv(result),
    ...(await documentFiles(sensitivityDocument(result), options)),
  });
}
