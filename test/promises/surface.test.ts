import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { program } from '../../src/cli/program.js';
import { rules } from '../../src/index.js';
import { REQUESTS } from '../../src/workbench/requests.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const promised = parse(read('surface.yaml'));

/** From the source, since types are promised too. */
function exportsOf(entry) {
  const source = read(`../../src/${entry}.ts`);
  expect(source).not.toMatch(/^export (?!(type )?\{)/m);
  const items = [...source.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, names]) => names.split(','));
  return items.flatMap((item) => /\w+(?=\s*$)/.exec(item)?.[0] ?? []).sort();
}

test.each([
  ['steelyard', 'index', 'look-up/commands'],
  ['steelyard/plugin', 'plugin', 'write-a-game/plugins'],
])('%s exports just what is promised, and its page names it all', (name, entry, page) => {
  expect(exportsOf(entry)).toEqual(promised[name].toSorted());
  expect(promised[name].filter((each) => !read(`../../docs/${page}.md`).includes(`\`${each}\``))).toEqual([]);
});

test('the commands and flags are just those that are promised', () => {
  const commands = program.commands.map((command) => [command.name(), command.options.map(({ long }) => long).sort()]);
  expect(Object.fromEntries(commands)).toEqual(promised.commands);
});

test("the workbench's routes, and the keys that they take, are just those that are promised", () => {
  const routes = Object.entries(REQUESTS).map(([route, { shape }]) => [route, Object.keys(shape).sort()]);
  expect(Object.fromEntries(routes)).toEqual(promised.routes);
});

test.each(Object.entries(promised.games))(
  '%s still has every name that a stored scenario may use',
  async (id, names) => {
    const game = await rules(id);
    const keysOf = (rule) => Object.keys({ ...rule.knobs, ...rule.options, ...rule['line-options'] });
    const today = {
      'fighter-keys': Object.keys(game['fighter-keys']),
      'weapon-keys': Object.keys(game['weapon-keys']),
      measures: game.measures.map((measure) => measure.id),
      profiles: game.profiles,
      weapons: game.weapons,
      tactics: Object.keys(game.battle.tactics),
      cues: Object.keys(game.battle.cues),
      'house-rules': Object.values(game['house-rules']).flatMap(Object.keys),
      ...Object.fromEntries(game.rules.map((rule) => [`rules.${rule.id}`, keysOf(rule)])),
    };
    for (const [section, kept] of Object.entries(names))
      expect(today[section], section).toEqual(expect.arrayContaining(kept));
  },
);
