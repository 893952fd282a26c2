import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { Play } from '../../../engine/battle/play.js';
import type { Values } from '../../../engine/fields.js';
import { choice, distance, flag, optional, point } from '../../../engine/fields.js';
import type { ScriptedStep } from '../../../engine/game.js';
import type { Deed } from '../../../engine/rule.js';
import { rulesFor } from '../../../engine/rule.js';
import { ACTOR_GONE } from '../attack/assault.js';
import { arsenalOf } from '../battle/arsenal.js';
import { budgetOf, extra, MOVED, settingsOf } from '../battle/budget.js';
import { SHORTEST, standOffOf } from '../battle/stand-off.js';
import { focus, modifier } from '../core-rules.js';
import type { Unit } from '../fighter.js';
import { moverOf } from '../movement/mover.js';
import { trailfinders } from '../traits/special-rules.js';
import { focusCost } from './combat.js';

const { action } = rulesFor<Unit>();

export const BEFORE_THE_BATTLE = 'deployment';

const options = { point: point('Where to head for'), uneven: flag('It crosses Uneven Ground') };

const lineOptions = {
  stopAt: optional(
    distance(
      'The gap to stop at; by default an inch inside the range of all its guns and throws, or else as near as it may',
    ),
  ),
  away: flag('Go straight away from the nearest enemy instead'),
  point: optional(point('Head for this point instead')),
};

function walking(actor: Unit, { point, uneven }: Values<typeof options>, bonus: number): Deed<Unit> {
  const mover = moverOf(actor);
  const goal = actor.world.spot(point);
  if (uneven) mover.expectUneven();
  return {
    barred: (state) => (actor.onTable(state) ? undefined : ACTOR_GONE),
    perform: (state) => mover.walkTo(state, goal, bonus, uneven),
  };
}

/** The part of a play that says where it goes. */
function course(actor: Unit, line: Values<typeof lineOptions>, bonus: number) {
  if (line.point && line.away) throw new Forbidden('A Walk goes to a "point" or "away", not both.', ['away']);
  const mover = moverOf(actor);
  const goal = line.point && actor.world.spot(line.point);
  const standOff = standOffOf(actor);
  const stopAt = (state: State, target: Unit) => line.stopAt ?? standOff(state, target);
  return {
    label: line.point ? `to [${line.point.join(', ')}]` : line.away ? 'away' : undefined,
    length: (state: State, target: Unit) =>
      goal
        ? mover.lengthTo(state, goal, bonus, false)
        : mover.lengthAt(state, target, bonus, stopAt(state, target), line.away),
    go: (state: State, target: Unit) =>
      goal
        ? mover.walkTo(state, goal, bonus, false)
        : mover.walkAt(state, target, bonus, stopAt(state, target), line.away),
  };
}

export const walk = action({
  id: 'walk',
  name: 'Walk',
  summary: 'Move the whole unit up to its Quick in inches.',
  cost: 'a Move action',
  options: { ...options, focus: flag('Focus the move') },
  moves: () => true,
  compile: ({ world, actor, options }) => walking(actor, options, options.focus ? world.knobs(focus, actor).bonus : 0),

  lineOptions: {
    ...lineOptions,
    focus: extra('Focus the move', 'when that brings a better attack, or else more inches'),
  },
  ways: [{ away: true }, { stopAt: 0 }],
  plays({ world, actor, options }) {
    const budget = budgetOf(world);
    const isAimed = !options.point && !options.away;
    const plain = course(actor, options, 0);
    return settingsOf(options.focus).map((isFocused): Play<Unit> => {
      const { label, length, go } = course(actor, options, isFocused ? world.knobs(focus, actor).bonus : 0);
      const extras = focusCost(actor, isFocused);
      const unasked = options.focus ? 0 : extras;
      const arsenal = unasked > 0 && isAimed ? arsenalOf(actor) : undefined;
      return {
        label: [label, isFocused && 'with Focus'].filter(Boolean).join(' '),
        preposition: 'towards',
        targets: isAimed ? actor.enemies : undefined,
        ready(state) {
          const cost = budget.costOf(state, actor, MOVED) + extras;
          if (!budget.affords(state, cost) || !budget.mayMove(state) || actor.isEngaged(state)) return false;
          return unasked === 0 || isAimed || budget.spare(state, actor, cost - unasked, MOVED) >= unasked;
        },
        allows(state, target) {
          const inches = length(state, target);
          return (
            inches >= SHORTEST &&
            (!arsenal || arsenal.focusPays(state, target, plain.length(state, target), inches, unasked))
          );
        },
        promise: length,
        perform(state, dice, target) {
          budget.pay(state, budget.costOf(state, actor, MOVED) + extras, MOVED, dice);
          go(state, target);
        },
      };
    });
  },
});

export const trailfinder = action({
  id: 'trailfinder',
  name: 'Trailfinder Move',
  summary: 'Before the first round, the sides take turns to give each unit with Trailfinder one free Walk.',
  cost: 'nothing',
  knobs: {
    firstSide: choice(
      'Player B, who moves first: side a or the first in the file, side b or the second, or a coin',
      ['a', 'b', 'random'],
      { default: 'b' },
    ),
    bonusInches: modifier('Added to the Walk', 0),
  },
  options,
  moves: () => true,
  compile({ actor, knobs, options }) {
    if (!actor.has(trailfinders)) throw new Forbidden(`${actor.name} does not have Trailfinder.`);
    return walking(actor, options, knobs.bonusInches);
  },

  triggers: [BEFORE_THE_BATTLE],
  lineOptions,
  ways: [{ away: true }],
  plays({ actor, knobs, options }) {
    if (!actor.has(trailfinders)) return [];
    const { label, length, go } = course(actor, options, knobs.bonusInches);
    return [
      {
        ready: (state) => !actor.isEngaged(state),
        allows: (state, target) => length(state, target) >= SHORTEST,
        perform(state, dice, target) {
          dice.story?.heading(`${actor.name}: Trailfinder Move${label ? ` ${label}` : `, towards ${target.name}`}`);
          go(state, target);
        },
      },
    ];
  },
});

/** A script may give each unit one Trailfinder move, before any other step. */
export function requireTrailfindersFirst(steps: readonly ScriptedStep<Unit>[]): void {
  for (const [index, { rule, actor, path }] of steps.entries()) {
    if (rule !== trailfinder) continue;
    const earlier = steps.slice(0, index);
    if (earlier.some((step) => step.rule !== trailfinder))
      throw new Forbidden('A Trailfinder move comes before every other step.', path);
    if (earlier.some((step) => step.actor === actor))
      throw new Forbidden(`${actor?.name} has made its Trailfinder move already.`, path);
  }
}
