import type { Conventions, ScriptedStep } from '../../engine/game.js';
import type { World } from '../../engine/world.js';
import { onslaught } from './abilities/onslaught.js';
import { rush } from './abilities/rush.js';
import type { Fighter } from './fighter.js';

/** Rush and Onslaught end with the activation. */
export function script(_world: World<Fighter>, steps: readonly ScriptedStep<Fighter>[]): Conventions<Fighter> {
  const lasting = steps.some(({ rule }) => rule === rush || rule === onslaught);
  return lasting ? { endActivation: (state, _dice, fighter) => fighter.endAbilities(state) } : {};
}
