import { Forbidden } from '../../core/errors.js';
import { once } from '../../core/once.js';
import type { Cost } from '../../engine/rules/cost.js';
import { budget, UNAFFORDABLE } from '../../engine/rules/cost.js';
import type { Play } from '../../engine/rules/play.js';
import type { World } from '../../engine/rules/world.js';
import { choice, whole } from '../../language/fields.js';
import { SIZES, setsOf } from './battle/sets.js';
import type { Fighter } from './fighter.js';
import { ACTIVATED, STATUSES } from './fighter-keys.js';
/** A play that does more with a set of a higher face. */
export interface ValuedPlay extends Play<Fighter> {
  readonly byValue?: boolean;
}

export const actions = budget<Fighter>({
  id: 'actions-left',
  meaning: 'actions still unspent this round',
  size: (fighter) => fighter.actions,
  start: ({ actions, entry }) => [actions, actions - 1, 0][STATUSES.indexOf(entry.keys.status)],
});

/** The face of the set that paid for the ability under way, if its value counts. */
export const valuePaid = once((world: World<Fighter>) => world.layout.slot());

function inActions(id: string, meaning: string, amount: number): Cost<Fighter, ValuedPlay> {
  return {
    id,
    meaning,
    payment({ actor, rule }, { byValue }) {
      if (byValue) throw new Forbidden(`An action like ${rule.name} needs a set: a double, a triple or a quad.`);
      if (amount === 0) return { free: true };
      return {
        ...actions.payment(actor, amount),
        payAfter(state) {
          if (state[actor.hasWaited] === 0) state[actor.status] = ACTIVATED;
        },
      };
    },
  };
}

/** In a battle an ability takes one of its side's sets, and a fighter may use one in each activation. */
function inSets(id: 'double' | 'triple' | 'quad'): Cost<Fighter, ValuedPlay> {
  const size = SIZES.indexOf(id);
  return {
    id,
    meaning: `a ${id}, as an ability`,
    payment(order, play) {
      const { world, actor, rule, readings = rule.readings } = order;
      const byValue = play.byValue || (readings?.includes('value') ?? false);
      // A house ability that is like an action takes the action as well.
      const action = rule.cost === oneAction ? oneAction.payment(order, { perform() {} }) : {};
      if (!world.battle) return action;
      const sets = setsOf(world)[actor.side];
      const value = valuePaid(world);
      sets.wanted = true;
      sets.valuesWanted ||= byValue;
      return {
        needs: [sets.largest, size],
        takesNoAction: rule.cost !== oneAction,
        barred: (state) =>
          state[sets.largest] < size || state[actor.usedAbility] ? UNAFFORDABLE : action.barred?.(state),
        pay(state, dice, target) {
          const face = sets.toPay(state, size, byValue);
          if (byValue) state[value] = sets.valueOf(state, face);
          sets.spend(state, dice, face);
          state[actor.usedAbility] = 1;
          action.pay?.(state, dice, target);
        },
        payAfter(state, dice) {
          state[value] = 0;
          action.payAfter?.(state, dice);
        },
      };
    },
  };
}

export const oneAction = inActions('action', 'one action', 1);
export const [double, triple, quad] = [inSets('double'), inSets('triple'), inSets('quad')];
export const costs = [
  oneAction,
  inActions('two-actions', 'both actions', 2),
  inActions('free', 'nothing, once an activation', 0),
  ...[double, triple, quad],
];

export function costKnob(byDefault: 'double' | 'triple' | 'quad') {
  const sets = ['double', 'triple', 'quad'] as const;
  return choice('The smallest set of initiative dice that pays for it in a battle', sets, { default: byDefault });
}

export const valueOption = whole('The face of the set that pays for it', { min: 1, max: 6 });
