// Writes docs/reference from the rule definitions. With --check, it fails if what is there differs.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { formsOf, HEADINGS, valueText } from '../dist/commands/rules-text.js';
import { HOUSE_SECTIONS } from '../dist/engine/house/reference.js';
import { games, rules } from '../dist/index.js';

const FOLDER = 'docs/reference';
const MADE = '<!-- Made from the rule definitions by `npm run reference`. -->';

const code = (text) => `\`${text}\``;
const plain = (text) => text.replace(/[<*]/g, '\\$&');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads, rows) => rows.length > 0 && [heads, heads.map(() => '---'), ...rows].map(row).join('\n');
const meanings = (entries) =>
  table(
    ['Name', 'Meaning'],
    entries.map(([id, meaning]) => [code(id), plain(meaning)]),
  );

function keys(head, described = {}) {
  const rows = Object.entries(described).map(([name, key]) => [
    code(name),
    key.required ? 'required' : key.default === undefined ? '' : code(valueText(key.default)),
    key.choices?.map(code).join(', ') ?? plain(formsOf(key) ?? ''),
    `${plain(key.meaning)}${key.disputed ? ' (**disputed**)' : ''}`,
  ]);
  return table([head, 'Default', 'Values', 'Meaning'], rows);
}

function rule({ id, name, summary, cost, list, x, knobs, options, 'line-options': line }) {
  const notes = [cost && `Costs ${cost}.`, list && `Goes under ${code(list)}.`, x && `X: ${x}.`].filter(Boolean);
  return [
    `### ${name}${x ? ' (X)' : ''}: ${code(id)}`,
    [plain(summary), ...notes].join(' '),
    ...[keys('Step key', options), keys('Tactics key', line), keys('Knob', knobs)],
  ];
}

function page(game) {
  const house = Object.entries(HOUSE_SECTIONS).flatMap(([section, heading]) => {
    const entries = Object.entries(game['house-rules'][section]);
    return entries.length > 0 ? [`### ${heading[0].toUpperCase()}${heading.slice(1)}`, meanings(entries)] : [];
  });
  return [
    `# ${game.name}: rule reference`,
    `${code(`game: ${game.id}`)}. [The game's page](../games/${game.id}.md) says what is assumed and left out.`,
    '## Fighters and weapons',
    'These keys are beside [those of every game](../look-up/scenarios.md#fighters-profiles-and-weapons).',
    ...[keys('Fighter key', game['fighter-keys']), keys('Weapon key', game['weapon-keys'])],
    `Ready profiles: ${game.profiles.map(code).join(', ')}.`,
    `Ready weapons: ${game.weapons.map(code).join(', ')}.`,
    ...Object.entries(HEADINGS).flatMap(([kind, heading]) => {
      const own = game.rules.filter((each) => each.kind === kind);
      return own.length > 0 ? [`## ${heading}`, ...own.flatMap(rule)] : [];
    }),
    '## Measures',
    meanings(game.measures.map(({ id, meaning }) => [id, meaning])),
    '## Ready-made tactics',
    meanings(Object.entries(game.battle.tactics).map(([name, { summary }]) => [name, summary])),
    '## Names in the conditions of tactics',
    meanings(Object.entries(game.battle.cues)),
    '## Missions',
    `${game.battle.missions.summary} The usual table is ${game.battle.missions.table.join(' by ')}.`,
    '## Names in house rules',
    ...house,
  ];
}

const references = (await Promise.all((await games()).map(({ id }) => rules(id)))).filter(({ battle }) => battle);
const index = [
  '# Rule reference',
  'Every key, rule, knob and measure, as `steelyard rules GAME` prints them. Set a knob as `rules.RULE.KNOB`.',
  references.map(({ id, name }) => `- [${name}](${id}.md)`).join('\n'),
];
mkdirSync(FOLDER, { recursive: true });
for (const [name, parts] of [['README', index], ...references.map((game) => [game.id, page(game)])]) {
  const [file, text] = [`${FOLDER}/${name}.md`, `${[MADE, ...parts].filter(Boolean).join('\n\n')}\n`];
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is stale. Run "npm run reference".`);
    process.exitCode = 1;
  }
}
