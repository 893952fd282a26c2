import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { describeProblem, InputError } from '../../src/core/errors.js';
import { readScenario } from '../../src/scenario/load.js';

/** Eight lines, so whatever a test adds starts on line 9. */
export const DUEL = `game: warcry
weapons:
  blade: { range: 1, attacks: 4, strength: 4, damage: 2/4 }
fighters:
  ann: { side: a, toughness: 4, wounds: 10, weapons: [blade] }
  bob: { side: b, at: [1, 0], profile: iron-legionary }
steps:
  - { id: blow, actor: ann, action: attack, weapon: blade, target: bob }
`;

export const read = (text, ...set) => readScenario({ file: 'duel.yaml', text }, { set });

export async function problemsIn(reading) {
  try {
    await reading;
  } catch (error) {
    if (error instanceof InputError) return error.problems.map(describeProblem);
    throw error;
  }
  return [];
}

export const problems = (text, ...set) => problemsIn(read(text, ...set));
export const setupsOf = (scenario) => scenario.cases.flatMap(({ setups }) => setups);
export const fighter = (setup, id) => setup.fighters.find((each) => each.id === id);
export const weapon = (setup, id) => setup.weapons.find((each) => each.id === id);

/** A folder with these files, removed when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'steelyard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
