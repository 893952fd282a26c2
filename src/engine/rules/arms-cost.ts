import { nameKey } from '../../core/names.js';
import type { WeaponEntry } from './setup.js';

/** What some weapons cost together. The profiles and ammunition of one gun each have its price in theirs, and it is paid once. */
export function costOfArms(weapons: readonly Pick<WeaponEntry, 'id' | 'cost' | 'partOf' | 'sharedCost'>[]): number {
  const guns = new Map<string, number>();
  let total = 0;
  for (const [place, { id, cost, partOf = '', sharedCost = cost }] of weapons.entries()) {
    const shared = partOf ? Math.min(cost, sharedCost) : 0;
    // A profile that is named again is of a second gun.
    const gun = `${nameKey(partOf)} ${weapons.slice(0, place).filter((each) => each.id === id).length}`;
    total += cost - shared;
    // The least, since a gun that comes with its fighter is free.
    guns.set(gun, Math.min(shared, guns.get(gun) ?? Infinity));
  }
  return [...guns.values()].reduce((sum, each) => sum + each, total);
}
