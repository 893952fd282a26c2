import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { costOf, here, printed } from './timing.js';

const ATTACK = parse(readFileSync(here('counter.yaml'), 'utf8'));
const CARD = { move: 4, toughness: 4, wounds: 10, weapons: ['blade'] };
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const named = (count, stem, make) => Object.fromEntries(times(count, (place) => [`${stem}${place}`, make(place)]));
const battle = (count, more) => ({
  game: 'warcry',
  fighters: Object.fromEntries(
    ['a', 'b'].map((side, i) => [`${side}s`, { profile: 'iron-legionary', side, at: [12 * i, 0], base: 1, count }]),
  ),
  battle: more,
  metrics: ['a.wins'],
});
const swept = (cases) => ({
  ...ATTACK,
  sweep: {
    'fighters.preytaker.wounds': { from: 1, to: 100 },
    'fighters.legionary.wounds': { from: 1, to: cases / 100 },
  },
});

/** Each has its trials, its smaller size, and the scenario of a size. `save` writes a file beside that, and gives its name. */
const GROWING = {
  'profiles in a YAML file': [1000, 1000, (size) => ({ ...ATTACK, profiles: named(size, 'p', () => ({ ...CARD })) })],
  'included files of 20 profiles': [
    1000,
    20,
    (size, save) => ({
      ...ATTACK,
      include: times(size, (i) => save(`${i}.yaml`, JSON.stringify({ profiles: named(20, `p${i}-`, () => CARD) }))),
    }),
  ],
  'rows of a CSV roster': [
    1000,
    1500,
    (size, save) => {
      const rows = times(size, (i) => `F${i},4,4,10,Axe ${i},1,3,4,2/4\n`).join('');
      return { ...ATTACK, include: [save('all.csv', `Name,M,T,W,Weapon,Range,Attacks,Strength,Damage\n${rows}`)] };
    },
  ],
  'fighters in a battle under simple': [
    1000,
    20,
    (size) => battle(size / 2, { tactics: 'simple', activation: 'listed' }),
  ],
  'rounds in which two fighters wait': [20_000, 100, (rounds) => battle(1, { rounds, tactics: ['wait'] })],
  steps: [20_000, 1000, (size) => ({ ...ATTACK, steps: times(size, () => ATTACK.steps[0]) })],
  dice: [20_000, 100, (n) => ({ game: 'dice', rolls: { sum: `${n}d6`, kept: `${n}d6kh${n / 2}`, hits: `${n}d6>=4` } })],
  'cases, with the report': [1000, 1000, swept],
  'variants, with the report': [
    1000,
    1000,
    (size) => ({ ...ATTACK, variants: named(size, 'v', (i) => ({ 'fighters.preytaker.wounds': 1 + (i % 900) })) }),
  ],
};

/** What large inputs cost. */
export function* large() {
  const folder = mkdtempSync(join(tmpdir(), 'steelyard-'));
  const save = (name, text) => {
    writeFileSync(join(folder, name), text);
    return name;
  };
  const costOfRun = (scenario, trials, hasReport) => {
    const file = join(folder, save('job.yaml', stringify(scenario, { aliasDuplicateObjects: false })));
    const output = hasReport ? ['--out', join(folder, 'out')] : ['--json'];
    return costOf(['run', file, '--threads', '1', '--trials', `${trials}`, ...output]);
  };
  yield ['one attack', costOfRun(ATTACK, 1000)];
  for (const [label, [trials, size, make]] of Object.entries(GROWING))
    for (const each of [size, 10 * size])
      yield [`${printed(each)} ${label}`, costOfRun(make(each, save), trials, label.includes('report'))];
  rmSync(folder, { recursive: true });
}
