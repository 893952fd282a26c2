import { InputError } from '../../core/errors.js';
import { createState } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import { type Generator, seededDice } from '../../dice/generators.js';
import { compilePlan, type Plan } from '../../engine/plan.js';
import type { Battle } from '../../engine/rules/battle.js';
import type { Game } from '../../engine/rules/game.js';
import type { Setup } from '../../engine/rules/setup.js';
import { inSequence } from '../../engine/rules/stage.js';
import { SetupError } from '../../language/faults.js';
import { blame } from '../../plugins/blame.js';
import type { Briefing } from '../../scenario/table/mission.js';
import { setTable } from '../../scenario/table/set-table.js';
import type { Ground } from '../../scenario/table/terrain.js';
import { RuleError } from '../fault.js';
import { type Arena, type Entrant, withForces } from '../matrix/bout.js';

/** Two forces on one table. A force is places among the entrants, its leader first. */
export interface Match {
  readonly forces: readonly (readonly number[])[];
  readonly ground: Ground;
  /** The number of its first battle, which decides its dice. */
  readonly first: number;
}

/** Some matches on one mission. */
export interface MatchList {
  readonly arena: Arena;
  readonly briefing: Briefing;
  /** By place; only those that are in these matches. */
  readonly entrants: Readonly<Record<number, Entrant>>;
  readonly matches: readonly Match[];
  readonly battles: number;
  readonly seed: string;
  readonly rng: Generator;
}

/** The first force's wins and its draws; or why the rules do not allow the match. */
export type Outcome = readonly [wins: number, draws: number] | string;

export function fightMatches(game: Game, list: MatchList): Outcome[] {
  const dice = seededDice(list.seed, list.rng);
  return list.matches.map((match) => {
    const setup = setupOf(game, list, match);
    if (typeof setup === 'string') return setup;
    const fight = ({ start, stages, world }: Plan): Outcome => {
      const { winner } = world.battle as Battle<Any>;
      const [state, play] = [createState(start.length), inSequence(stages)];
      let [wins, draws] = [0, 0];
      for (let battle = 0; battle < list.battles; battle++) {
        dice.stream.begin(match.first + battle);
        state.set(start);
        play(state, dice);
        if (state[winner] === 0) wins++;
        else if (state[winner] !== 1) draws++;
      }
      return [wins, draws];
    };
    try {
      return fight(compilePlan(game, setup));
    } catch (error) {
      if (error instanceof SetupError) return error.message;
      if (error instanceof InputError) throw error;
      const pairing = match.forces.map((force) => force.map((each) => list.entrants[each].fighter.name).join(', '));
      throw new RuleError({
        pairing: pairing.join(' against '),
        ...blame(game, [setup], error, ([plan]) => fight(plan)),
      });
    }
  });
}

function setupOf(game: Game, { arena, briefing, entrants }: MatchList, { forces, ground }: Match): Setup | string {
  const [a, b] = ['a', 'b'].map((side, index) =>
    forces[index]
      .flatMap((place) => Array(entrants[place].models).fill(entrants[place].fighter))
      .map((fighter, number) => ({
        ...fighter,
        id: `${side}-${number + 1}`,
        side,
        squad: side === 'a' ? 'first' : 'second',
      })),
  );
  const setup = withForces(
    arena,
    a,
    b,
    forces.flat().map((place) => entrants[place]),
  );
  let refusal: string | undefined;
  const parts = {
    ...setup,
    unplaced: new Set(setup.fighters),
    ground,
    briefing: { ...briefing, leaders: [a[0].id, b[0].id] },
  };
  const table = setTable(game, parts, (_, message) => {
    refusal ??= message;
  });
  return refusal ?? { ...setup, ...table };
}
