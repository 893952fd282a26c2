import { titleWithCase } from '../../../core/case-name.js';
import { listed } from '../../../core/names.js';
import { documentFiles } from '../../../report/document/files.js';
import type { Block, Document, Table } from '../../../report/document/model.js';
import type { Bundle, Destination, Written } from '../../../report/folder.js';
import { writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import type { PlayerFile } from '../../../scenario/player-file.js';
import { formatChange } from '../../../stats/figures.js';
import type { Learning, SideLearning } from '../result.js';
import { learningFindings, learningMethod, scoreText, usesText } from './words.js';

function scoreTable({ sides, both }: Learning): Table {
  const rows = sides.map(({ side, before, after, intervals, change }) => [
    `side ${side} learns`,
    side,
    scoreText(before, intervals.before),
    scoreText(after, intervals.after),
    formatChange(change, 'chance'),
  ]);
  if (both)
    rows.push([
      'both learn',
      ...rows[0].slice(1, 3),
      scoreText(both.score, both.interval),
      formatChange(both.change, 'chance'),
    ]);
  const figures = ['before', 'after', 'change'].map((title) => ({ title, figures: true }));
  return { columns: [{ title: 'training' }, { title: 'score of' }, ...figures], rows };
}

function howToUse({ sides }: Learning): string {
  const files = listed(
    sides.map(({ side, file }) => `${file} for side ${side}`),
    'and',
  );
  return `Beside the report ${sides.length > 1 ? 'are' : 'is'} ${files}. To play with one, give its path as that side's tactics.`;
}

export function learningText(result: Learning, width: number): string {
  const sections = [
    paragraph(result.title, width),
    bullets(learningFindings(result), width),
    tableText(scoreTable(result), width),
    paragraph(`${learningMethod(result)} ${howToUse(result)}`, width),
  ];
  return `${sections.join('\n\n')}\n`;
}

function habitBlocks({ side, habits }: SideLearning): Block[] {
  if (habits.length === 0) return [];
  const figures = ['uses a battle, before', 'after'].map((title) => ({ title, figures: true }));
  const rows = habits.map(({ what, before, after }) => [what, usesText(before), usesText(after)]);
  return [
    { kind: 'heading', level: 2, text: `What side ${side} does differently` },
    { kind: 'table', columns: [{ title: 'action or reaction' }, ...figures], rows },
  ];
}

export function learningDocument(result: Learning): Document {
  const { warnings, sides } = result;
  return {
    title: `Learning: ${titleWithCase(result)}`,
    blocks: [
      { kind: 'list', items: learningFindings(result), tone: 'highlight' },
      ...(warnings.length > 0 ? [{ kind: 'list', items: warnings, tone: 'warning' } as const] : []),
      { kind: 'table', ...scoreTable(result) },
      ...sides.flatMap(habitBlocks),
      { kind: 'paragraph', text: `${learningMethod(result)} ${howToUse(result)}`, quiet: true },
    ],
  };
}

/** `players` are by the names of their files. */
export async function learningFiles(
  result: Learning,
  players: Record<string, PlayerFile>,
  options: { png?: boolean },
): Promise<Bundle> {
  return {
    'learn.json': jsonFile(result),
    ...Object.fromEntries(Object.entries(players).map(([name, player]) => [name, jsonFile(player)])),
    ...(await documentFiles(learningDocument(result), options)),
  };
}

/** Writes `<out>/<scenario id>/learn/`. */
export async function writeLearning(
  result: Learning,
  players: Record<string, PlayerFile>,
  options: Destination,
): Promise<Written> {
  return writeFolder(options, `${result.id}/learn`, await learningFiles(result, players, options));
}
