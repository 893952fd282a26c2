import { InputError, Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { counted } from '../../core/printed.js';
import { isSearched } from '../../engine/rules/setup.js';
import { distance } from '../../language/fields.js';
import { Progress } from '../../run/progress.js';
import type { Workers } from '../../run/task.js';
import type { RosterStudyOptions } from '../common/lineup/files.js';
import { type Recruit, readLineup } from '../common/lineup/lineup.js';
import { arenaOf, carriedBy, costOf, someOf, sortOut } from '../common/lineup/profiles.js';
import { namedGame } from '../common/named-game.js';
import { readField, readOption } from '../common/options.js';
import { type MethodOptions, readSettings } from '../common/settings.js';
import { type PoolOptions, withPool } from '../common/with-pool.js';
import { describeSetUp, warnOfCrowds, warnOfDraws, warnOfUnarmed } from './field-words.js';
import type { RoundRobin } from './round-robin.js';
import { fightAll, termsOf } from './schedule.js';

export interface FieldOptions extends RosterStudyOptions, Omit<MethodOptions, 'precision'>, PoolOptions {
  /** Fight at equal points, several cheap against one dear, and not one against one. */
  equalPoints?: boolean;
  /** The gaps that fights start at: a list, or text such as `1,6,12`. */
  distances?: string | readonly number[];
  /** Told, now and then, how many pairings are done. */
  onProgress?: (done: number, total: number) => void;
}

/** From within a sword's reach to beyond a round's run, so that neither blades nor guns always have their way. */
const DISTANCES = [1, 5, 10, 16];
/** A game's own limit is for a mission. Under it, many duels would end before they were decided. */
const ROUNDS = 12;

/** Puts a checkpoint round the workers. */
type Keep = (workers: Workers, work: () => unknown) => Workers;

/** Reads the rosters, and fights everyone against everyone. */
export async function fightField(files: readonly string[], options: FieldOptions, keep: Keep): Promise<RoundRobin> {
  const settings = readSettings(options, 'auto');
  if ((settings.trials ?? 0) > LIMITS.matrixTrials)
    refuse(`trials: a pairing has at most ${LIMITS.matrixTrials.toLocaleString('en')} fights.`);
  const distances = readOption('distances', options.distances ?? DISTANCES, readDistances);
  const mode = options.equalPoints ? 'equal-points' : 'duel';
  const game = await namedGame(options.game, options);
  if (!game.battle) refuse(`${game.name} has no battles, so its fighters cannot be set against each other.`);

  return withPool(options, async (pool) => {
    const lineup = await readLineup(files, game, options, { rounds: Math.max(ROUNDS, game.battle?.rounds ?? 0) });
    const unpriced = mode === 'duel' ? [] : lineup.recruits.filter((recruit) => !costOf(recruit));
    const recruits = lineup.recruits.filter((recruit) => !unpriced.includes(recruit));
    if (recruits.length < 2) {
      const who = unpriced.length > 0 ? 'fighters with a cost, for equal points' : 'fighters';
      const hint = lineup.recruits.length === 0 ? ' A YAML roster lists them under "profiles".' : '';
      refuse(`A matrix needs at least two ${who}, and this has ${recruits.length}.${hint}`);
    }
    const arena = arenaOf(recruits[0]);
    if (isSearched(arena))
      refuse('A matrix has too many fights to search for best play in each. Give it lists of tactics.');
    const { contenders, entrants } = sortOut(game, recruits, arena, mode);
    if (entrants.length > LIMITS.matrixProfiles) {
      const count = counted(entrants.length, 'distinct profile');
      refuse(`${count} are past the limit of ${LIMITS.matrixProfiles}. Choose some with --faction.`);
    }
    const terms = termsOf(arena, entrants.length, distances, settings);
    const scores = await fightAll(
      entrants,
      terms,
      keep(pool, () => [entrants, terms]),
      new Progress(options.onProgress),
    );
    return {
      game: game.id,
      ...(game.caveat && { caveat: game.caveat }),
      seed: terms.seed,
      mode,
      contenders,
      profiles: entrants.length,
      ...scores,
      setUp: describeSetUp(game, mode, lineup, terms, scores),
      warnings: [
        ...warnOfUnarmed(namesOf(recruits.filter((recruit) => carriedBy(recruit).length === 0)), recruits.length),
        // The roster's own note of the unarmed would say that again.
        ...lineup.warnings.filter((warning) => !warning.endsWith('carries no weapon.')),
        ...(unpriced.length > 0 ? [`Left out, for want of a cost: ${someOf(namesOf(unpriced))}.`] : []),
        ...warnOfCrowds(entrants),
        ...warnOfDraws(scores, terms),
      ],
    };
  });
}

const namesOf = (recruits: readonly Recruit[]) => recruits.map(({ name }) => name);

function refuse(message: string): never {
  throw new InputError([{ message }]);
}

function readDistances(raw: string | readonly number[]): number[] {
  const items: readonly unknown[] = Array.isArray(raw) ? raw : String(raw).split(',');
  if (items.length === 0 || items.length > LIMITS.matrixDistances)
    throw new Misread(`Give from 1 to ${LIMITS.matrixDistances} of them, as in 1,6,12.`);
  return items.map((item) => readField('distances', item, distance('A gap')) as number);
}
