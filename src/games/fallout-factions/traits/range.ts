import { flag, number } from '../../../engine/fields.js';
import { type Fighter, trait } from '../fighter.js';
import { bonusDice, longShotAllowed } from '../hooks.js';
import type { Weapon } from '../weapon.js';
import { modified, printedX, xModifier } from './printed-x.js';

export const cqb = trait({
  id: 'cqb',
  name: 'CQB',
  summary: 'The weapon has no long shots.',
  list: 'traits',
  knobs: { forbidsLongRange: flag('An attack beyond Effective Range is forbidden, not merely Unlucky', true) },
  attach(to, _x, knobs) {
    if (knobs.forbidsLongRange) to.veto(longShotAllowed, () => 'a CQB weapon cannot fire beyond its Effective Range');
  },
});

export const storm = trait({
  id: 'storm',
  name: 'Storm',
  summary: 'X Bonus Dice at up to half of Effective Range.',
  list: 'traits',
  x: printedX('Bonus Dice'),
  knobs: {
    xModifier,
    rangeFraction: number('The share of Effective Range within which it applies', { default: 0.5, min: 0, max: 1 }),
  },
  attach(to, x, knobs) {
    const { bearer, weapon } = to;
    if (weapon.melee) return;
    const count = modified(x, knobs);
    const range = weapon.range * knobs.rangeFraction;
    to.add(bonusDice, (state, target) => (bearer.at.within(state, target.at, range) ? count : 0));
  },
});

/** The Bonus Dice that Storm gives a weapon at close range, if any. */
export function stormDice(bearer: Fighter, weapon: Weapon): number {
  const x = weapon.x(storm);
  return x === undefined || weapon.melee ? 0 : modified(x, bearer.world.knobs(storm, bearer));
}
