import { once } from '../../../core/once.js';
import type { Step } from '../../../dice/dice.js';
import { flag } from '../../../engine/fields.js';
import type { World } from '../../../engine/world.js';
import { type Fighter, phase } from '../fighter.js';
import { inTurn } from '../in-turn.js';
import { canBreak, nervesOf } from '../nerve.js';
import { bottling } from './bottle.js';
import { recoveryRolls } from './recovery.js';

/** As with nerve tests, every bonus is fixed before anyone rolls. */
const rallying = once((world: World<Fighter>): Step => {
  const { fighters } = world;
  const nerves = nervesOf(world);
  const rallyAll = inTurn(world, (state, dice, fighter) => nerves[fighter.index].rally(state, dice));
  return (state, dice) => {
    for (let i = 0; i < fighters.length; i++) {
      if (state[fighters[i].broken]) nerves[i].fixBonus(state);
    }
    rallyAll(state, dice);
  };
});

export const endRound = phase({
  id: 'end-round',
  name: 'End phase',
  summary: 'Sides may bottle and flee; the Seriously Injured roll to recover; the Broken try to rally.',
  options: { bottle: flag('Make the bottle rolls and the tests to stay, which a script otherwise leaves out') },

  compile(world, options) {
    const { fighters } = world;
    const bottle = options.bottle ? bottling(world) : undefined;
    const recover = recoveryRolls(world);
    const rally = canBreak(world) ? rallying(world) : undefined;
    return (state, dice) => {
      bottle?.(state, dice);
      recover(state, dice);
      rally?.(state, dice);
      for (let i = 0; i < fighters.length; i++) state[fighters[i].aim] = 0;
    };
  },
});
