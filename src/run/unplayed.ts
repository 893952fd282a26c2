import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '../core/errors.js';
import { isSearched, type Setup } from '../engine/rules/setup.js';
import type { Contrast, Scenario } from '../scenario/scenario.js';
import { formatCount } from '../stats/figures.js';
import { CONTRAST_TRIALS } from './contrast.js';
import type { Seeded, Workers } from './task.js';

/** The scenario, warned also of the settings that no trial shows any sign of. Each is tried with and without, in at most `most` trials. */
export async function withUnplayed(
  scenario: Scenario,
  { seed, rng }: Seeded,
  workers: Workers,
  most = Infinity,
): Promise<Scenario> {
  const trials = Math.min(most, CONTRAST_TRIALS);
  const isKnown = ({ place }: Contrast) =>
    scenario.idle.some(
      ({ file, line, column }) => file === place?.file && line === place?.line && column === place?.column,
    );
  const byPath = new Map<string, Contrast[]>();
  for (const contrast of scenario.contrasts.filter((each) => !isKnown(each))) {
    if (!byPath.has(contrast.path)) byPath.set(contrast.path, []);
    byPath.get(contrast.path)?.push(contrast);
  }
  const found = await Promise.all([...byPath.values()].map((lines) => unplayed(lines, { seed, rng, trials }, workers)));
  const idle = found.flat();
  const warnings = new Set([...scenario.warnings, ...idle.map(({ message }) => message)]);
  return { ...scenario, idle: [...scenario.idle, ...idle], warnings: [...warnings] };
}

/** `lines` set one path. It is in play if any value of it shows; a line may only spell out what would happen anyway. */
async function unplayed(
  lines: readonly Contrast[],
  dice: Seeded & { trials: number },
  workers: Workers,
): Promise<Problem[]> {
  const tried = new Set<Contrast>();
  let alreadyAlike = 0;
  for (const line of lines) {
    for (const [own, other] of line.pairs()) {
      if (!other || isSearched(own) || !isDeepStrictEqual(placesIn(own), placesIn(other))) return [];
      if (isDeepStrictEqual(own, other)) continue;
      // A case that the rules forbid without the setting, or with it, is reached by it.
      if (!(await workers.do('contrast', { ...dice, alreadyAlike, setups: [own, other] }).catch(() => false)))
        return [];
      tried.add(line);
      alreadyAlike++;
    }
  }
  return [...tried].map(({ path, place }) => ({
    ...place,
    message: `Setting ${path} changes nothing: ${formatCount(dice.trials)} trials go just the same way without it.`,
  }));
}

/** To find that a bystander or a wall is out of the way is to test something. */
function placesIn({ fighters, terrain = [] }: Setup) {
  return [fighters.map(({ at }) => at), terrain.map(({ at, from, to }) => [at, from, to])];
}
