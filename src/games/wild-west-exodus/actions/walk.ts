import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { Any } from '../../../core/types.js';
import { destinationKeys, moveTo } from '../../../engine/movement/moving.js';
import type { ScriptedStep } from '../../../engine/rules/game.js';
import type { Play } from '../../../engine/rules/play.js';
import type { Order } from '../../../engine/rules/rule.js';
import { rulesFor } from '../../../engine/rules/rule.js';
import { choice, flag, point } from '../../../language/fields.js';
import { arsenalOf } from '../battle/arsenal.js';
import { SHORTEST, standOffOf } from '../battle/stand-off.js';
import { focus, modifier } from '../core-rules.js';
import type { PricedPlay } from '../costs.js';
import { activationOf, extra, MOVED, moveAction, settingsOf } from '../costs.js';
import type { Unit } from '../fighter.js';
import { trailfinders } from '../traits/special-rules.js';
import { strideOf } from '../unit/stride.js';
import { focusCost } from './combat.js';

const { action } = rulesFor<Unit>();

export const BEFORE_THE_BATTLE = 'deployment';

const options = { point: point('Where to head for'), uneven: flag('It crosses Uneven Ground') };

const lineOptions = destinationKeys('an inch inside the range of all its guns and throws, or else as near as it may');

/** A move, and how long it would be. */
function walking({ actor, options }: Order<Unit, Any, Any, Any>, bonus: number) {
  const stride = strideOf(actor, options.uneven as boolean);
  const standOff = standOffOf(actor);
  const { plan, ...move } = moveTo(actor, options, {
    stride,
    allowance: (state) => stride.pace(state, bonus),
    gap: (state, target, asked) => asked ?? standOff(state, target),
  });
  const length = (state: State, target: Unit) => (plan(state, target) ? stride.length : 0);
  const allows = (state: State, target: Unit) => length(state, target) >= SHORTEST || move.idles === true;
  return { ...move, length, allows, plan: allows };
}

export const walk = action({
  id: 'walk',
  name: 'Walk',
  summary: 'Move the whole unit up to its Quick in inches.',
  cost: moveAction,
  options: { ...options, focus: flag('Focus the move') },
  moves: () => true,
  lineOptions: {
    ...lineOptions,
    focus: extra('Focus the move', 'when that brings a better attack, or else more inches'),
  },
  ways: [{ away: true }, { stopAt: 0 }, { towards: 'objective' }],
  plays(order): PricedPlay[] {
    const { world, actor, options } = order;
    const activation = activationOf(world);
    const plain = walking(order, 0);
    return settingsOf(options.focus).map((isFocused): PricedPlay => {
      const move = isFocused ? walking(order, world.knobs(focus, actor).bonus) : plain;
      const extra = focusCost(actor, isFocused);
      const unasked = options.focus ? 0 : extra;
      const arsenal = unasked > 0 && move.targets ? arsenalOf(actor) : undefined;
      return {
        ...{ ...move, extra, promise: move.length },
        label: [move.label, isFocused && 'with Focus'].filter(Boolean).join(' '),
        ready(state) {
          if (!activation.mayMove(state) || actor.isEngaged(state)) return false;
          if (unasked === 0 || arsenal) return true;
          return activation.spare(state, actor, activation.costOf(state, actor, MOVED), MOVED) >= unasked;
        },
        allows(state, target) {
          if (move.idles) return true;
          const inches = move.length(state, target);
          if (inches < SHORTEST) return false;
          return !arsenal || arsenal.focusPays(state, target, plain.length(state, target), inches, unasked);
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
      { default: 'random' },
    ),
    bonusInches: modifier('Added to the Walk', 0),
  },
  options,
  moves: () => true,
  triggers: [BEFORE_THE_BATTLE],
  lineOptions,
  ways: [{ away: true }, { towards: 'objective' }],
  plays(order): Play<Unit>[] {
    const { battle, actor, knobs } = order;
    if (!actor.has(trailfinders)) {
      if (battle) return [];
      throw new Forbidden(`${actor.name} does not have Trailfinder.`);
    }
    const { label, allows, perform, end, plan } = walking(order, knobs.bonusInches);
    return [
      {
        ready: (state) => !actor.isEngaged(state),
        ...{ label, allows, end, plan },
        perform(state, dice, target) {
          if (battle)
            dice.story?.heading(`${actor.name}: Trailfinder Move${label ? ` ${label}` : `, towards ${target.name}`}`);
          perform(state, dice, target);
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
