import { once } from '../../core/once.js';
import { rounded } from '../../core/printed.js';
import type { State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import { Roll } from '../../dice/roll.js';
import { type Spot, TOLERANCE } from '../../engine/table/spot.js';
import { core, movement } from './core-rules.js';
import type { Fighter } from './fighter.js';

/** Directions are angles in radians, anticlockwise from +x. From a spot to itself, that is +x. */
export function bearing(state: State, from: Spot, to: Spot): number {
  return Math.atan2(to.y(state) - from.y(state), to.x(state) - from.x(state));
}

export function shift(state: State, spot: Spot, direction: number, length: number): void {
  spot.place(state, spot.x(state) + Math.cos(direction) * length, spot.y(state) + Math.sin(direction) * length);
}

/** Gives a roll for a random direction. */
export const compass = once((fighter: Fighter): ((dice: Dice) => number) => {
  const { directions } = fighter.world.knobs(core, fighter);
  const roll = new Roll({
    name: 'random direction',
    sides: directions,
    outcomes: Array.from({ length: directions }, (_, i) => `${rounded((360 * i) / directions)}° from +x`),
    read: (face) => face - 1,
  });
  return (dice) => (2 * Math.PI * dice.outcome(roll)) / directions;
});

/** How far `mover` can go before it is `gap` from `obstacle`. Grazing it, or leaving it, is free. */
export function roomBefore(state: State, mover: Spot, direction: number, obstacle: Spot, gap: number): number {
  const dx = obstacle.x(state) - mover.x(state);
  const dy = obstacle.y(state) - mover.y(state);
  const ahead = dx * Math.cos(direction) + dy * Math.sin(direction);
  const aside = Math.abs(dy * Math.cos(direction) - dx * Math.sin(direction));
  const reach = mover.radius + obstacle.radius + gap;
  if (ahead <= TOLERANCE || aside >= Math.max(reach - TOLERANCE, TOLERANCE)) return Infinity;
  return Math.max(0, ahead - Math.sqrt(Math.max(0, reach * reach - aside * aside)));
}

/** Gives the fighter's own move in a straight line, which stops short of enemies. */
export const walk = once((fighter: Fighter) => {
  const { enemyGap } = fighter.world.knobs(movement, fighter);
  const { enemies, at } = fighter;
  return (state: State, direction: number, most: number): void => {
    let length = most;
    for (let i = 0; i < enemies.length; i++) {
      if (!enemies[i].isDown(state))
        length = Math.min(length, roomBefore(state, at, direction, enemies[i].at, enemyGap));
    }
    shift(state, at, direction, length);
    fighter.settleContacts(state);
  };
});
