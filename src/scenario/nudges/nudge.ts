import { isDeepStrictEqual } from 'node:util';
import { SetupError } from '../../engine/faults.js';
import type { Game } from '../../engine/game.js';
import { compilePlan } from '../../engine/plan.js';
import type { Setup } from '../../engine/setup.js';
import { sourceTrees } from '../cases.js';
import type { Report } from '../problems.js';
import type { Case, Json } from '../scenario.js';
import { SetupReader } from '../setups.js';
import type { Mapping } from '../tree.js';
import { type Dial, dialsOf } from './dials.js';

/** A dial of a whole case, with the case as each move leaves it. */
export interface Nudge extends Omit<Dial, 'moves'> {
  readonly moves: readonly { readonly value: Json; readonly setups?: Setup[]; readonly illegal?: string }[];
}

/** Moves each wanted dial of the case. One that the case is averaged over has no one value, and is left alone. */
export function nudgesOf(game: Game, { setups }: Case, wanted: (path: string) => boolean): Nudge[] {
  const reader = new SetupReader(game);
  const bySetup = setups.map((setup) => {
    const root = sourceTrees.get(setup) as Mapping;
    return new Map(dialsOf(reader.read(root, () => {}).game, setup, root).map((dial) => [dial.key, dial]));
  });

  const moved = (dials: Dial[], index: number): Omit<Nudge['moves'][number], 'value'> => {
    const reasons: string[] = [];
    const report: Report = (_, message) => reasons.push(message);
    const changed = dials.flatMap(({ moves }, place) => {
      const root = moves[index].apply(report);
      const draft = root && reader.read(root, report);
      if (!draft?.setup) return [];
      const setup = { ...draft.setup, metrics: setups[place].metrics };
      try {
        compilePlan(game, setup);
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        reasons.push(...[...error.forbidden, ...error.mistakes].map(({ message }) => message));
      }
      return [setup];
    });
    return reasons.length > 0 ? { illegal: reasons[0] } : { setups: changed };
  };

  return [...bySetup[0].values()].flatMap((dial) => {
    const dials = bySetup.map((each) => each.get(dial.key) as Dial);
    if (!wanted(dial.path) || !dials.every((each) => isDeepStrictEqual(each?.value, dial.value))) return [];
    return [{ ...dial, moves: dial.moves.map(({ value }, index) => ({ value, ...moved(dials, index) })) }];
  });
}
