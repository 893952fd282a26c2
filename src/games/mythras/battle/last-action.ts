import type { State } from '../../../core/state.js';
import { plainAttacksOf } from '../actions/attack.js';
import { chosenResponse } from '../attack/responses.js';
import type { Attack } from '../attack/sequence.js';
import type { Fighter } from '../fighter.js';
import { FROM_THE_GROUND, putOutOfAction } from '../wounds.js';

/** A fighter who has paid for a last action makes it once the action that felled it is over. */
export function awaitLastAction(fighter: Fighter): void {
  const attacks = plainAttacksOf(fighter);
  const respond = chosenResponse(fighter);
  fighter.world.clock.endAction.on((state, dice) => {
    if (state[fighter.lastAction] === 0) return;
    dice.story?.heading(`${fighter.name}: a last action`);
    const stunned = state[fighter.stunned];
    state[fighter.prone] = Number(state[fighter.lastAction] === FROM_THE_GROUND);
    state[fighter.lastAction] = state[fighter.removed] = state[fighter.stunned] = state[fighter.dazed] = 0;
    const target = fighter.nearestEnemy(state);
    const attack = target && mostPromising(state, attacks, target);
    if (attack) attack.make(state, dice, target, respond);
    else dice.story?.say('It has nobody to strike.');
    state[fighter.stunned] = stunned;
    putOutOfAction(state, fighter);
  });
}

function mostPromising(state: State, attacks: readonly Attack[], target: Fighter): Attack | undefined {
  let best: Attack | undefined;
  for (const attack of attacks)
    if (!attack.barred(state, target) && (!best || attack.promise(state, target) > best.promise(state, target)))
      best = attack;
  return best;
}
