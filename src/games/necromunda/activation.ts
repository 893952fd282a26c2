import type { Step } from '../../dice/dice.js';
import type { Conventions, ScriptedStep } from '../../engine/game.js';
import type { World } from '../../engine/world.js';
import { aim } from './actions/aim.js';
import type { Fighter } from './fighter.js';
import { canBreak, nervesOf } from './nerve.js';
import { burning, canBurn } from './traits/blaze.js';

/** What happens between the steps of a script. Whatever cannot arise in this one is left out of its trials. */
export function scriptConventions(
  world: World<Fighter>,
  steps: readonly ScriptedStep<Fighter>[],
): Conventions<Fighter> {
  const aimers = new Set(steps.filter(({ rule }) => rule === aim).map(({ actor }) => actor));
  const after = ({ actor }: ScriptedStep<Fighter>): Step | undefined => {
    if (!actor || !aimers.has(actor)) return undefined;
    return (state) => {
      if (!state[actor.justAimed]) state[actor.aim] = 0;
      state[actor.justAimed] = 0;
    };
  };
  return { ...forcedActivations(world), after };
}

/** The ablaze and the Broken spend an activation as they must. A fighter who is both burns, and does not run. */
function forcedActivations(world: World<Fighter>): Conventions<Fighter> {
  const burn = canBurn(world) ? world.fighters.map(burning) : undefined;
  const nerves = canBreak(world) ? nervesOf(world) : undefined;
  if (!burn && !nerves) return {};
  return {
    beginActivation(state, dice, fighter) {
      if (burn && state[fighter.ablaze]) {
        dice.story?.heading(`${fighter.name}: ablaze`);
        state[fighter.activationLost] = 1;
        burn[fighter.index](state, dice);
      } else if (nerves && state[fighter.broken]) {
        dice.story?.heading(`${fighter.name}: Broken`);
        nerves[fighter.index].run(state, dice);
      }
    },
    endActivation(state, _dice, fighter) {
      state[fighter.activationLost] = 0;
    },
  };
}
