import { Forbidden } from '../../../core/errors.js';
import type { Fighter } from '../fighter.js';

export function checkEnemy(actor: Fighter, target: Fighter): void {
  if (target.side === actor.side) throw new Forbidden(`${target.name} is not an enemy of ${actor.name}.`, ['target']);
}

/** Refuses a step that not even a fresh model could pay for. */
export function checkFatigue(actor: Fighter, cost: number): void {
  if (cost <= actor.fatigueLimit) return;
  throw new Forbidden(`This step costs ${cost} Fatigue, and ${actor.name} is Exhausted at ${actor.fatigueLimit}.`);
}
