import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { compileCase, TASKS } from '../../dist/run/task.js';
import { readScenario } from '../../dist/scenario/load.js';
import { closingRate, costOf, fastest, here, printed, steelyard } from './timing.js';

const inSeconds = (time) => `${time.toFixed(2)} s`;

export async function* notation() {
  const [rolls, trials] = [50_000, 40e6];
  const theirs = new DiceRoll('4d6kh3');
  const rate =
    rolls /
    fastest(() => {
      for (let roll = 0; roll < rolls; roll++) theirs.roll() && theirs.total;
    });
  const ours = await closingRate({ game: 'dice', rolls: { result: '4d6kh3' }, trials }, trials);
  yield [
    '4d6kh3',
    `${printed(ours)} a second, against ${printed(rate)} by rpg-dice-roller: ${printed(ours / rate)} times`,
  ];
}

/** Each is the first time that this process solves it. */
export async function* exact() {
  const best = ['battle.tactics.b=[{ reaction: counter, when: best }, attack]'];
  for (const [label, name, set] of [
    ['Spray and Pray', 'spray'],
    ['the duel', 'duel'],
    ['the duel, with best play', 'duel', best],
  ]) {
    const [{ setups }] = (await readScenario({ file: here(`${name}.yaml`) }, { set })).cases;
    await compileCase(setups);
    const start = performance.now();
    await TASKS.solve({ setups, work: Infinity });
    yield [label, inSeconds((performance.now() - start) / 1000)];
  }
}

export function* commands() {
  const out = mkdtempSync(join(tmpdir(), 'steelyard-'));
  const million = ['run', here('spray.yaml'), '--trials', '1m'];
  yield ['--help', inSeconds(fastest(() => steelyard(['--help']), 5))];
  yield ['a million trials, with --json', inSeconds(fastest(() => steelyard([...million, '--json']), 5))];
  yield ['a million trials, with the report', inSeconds(fastest(() => steelyard([...million, '--out', out]), 5))];
  rmSync(out, { recursive: true });
}

export function* sweeps() {
  const timeOf = (cases) => {
    const sweep = `sweep={ fighters.preytaker.wounds: { from: 1, to: ${cases} } }`;
    return fastest(() => steelyard(['run', here('counter.yaml'), '--json', '--trials', '1000', '--set', sweep]), 2);
  };
  const startUp = timeOf(2);
  for (const cases of [1000, 10_000])
    yield [
      `${printed(cases)} cases of 1,000 trials`,
      `${(((timeOf(cases) - startUp) * 1000) / cases).toFixed(2)} ms a case`,
    ];
}

export function* memory() {
  for (const trials of [1e6, 1e9])
    yield [`${printed(trials)} trials`, costOf(['run', here('counter.yaml'), '--json', '--trials', `${trials}`])];
}
