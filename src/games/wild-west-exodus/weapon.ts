import { Forbidden } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { listed } from '../../core/names.js';
import { Card } from '../../engine/combatant.js';
import type { Values } from '../../engine/fields.js';
import { choice, distance, optional, traits, whole } from '../../engine/fields.js';
import type { Rule } from '../../engine/rule.js';
import type { WeaponEntry } from '../../engine/setup.js';
import type { Yardstick } from '../../engine/yardstick.js';
import { closeWork, OF_A_HIT, thrown } from './traits/qualities.js';

export const weaponKeys = {
  type: choice('What kind it is', ['melee', 'ranged']),
  rng: optional(distance('RNG, in inches; a melee weapon may have none', { aliases: ['range'] })),
  prc: whole('PRC, which is added to the Grit Check', {
    default: 0,
    min: -20,
    max: 0,
    dash: 0,
    aliases: ['piercing', 'pierce'],
  }),
  rof: whole('ROF: its dice for each model', { default: 1, min: 0, max: 30, aliases: ['roa'] }),
  traits: { ...traits('Its qualities', 'qualities'), aliases: ['qualities'] },
  critical: traits('The qualities that a critical hit gains', 'qualities'),
  specialIssueCost: optional(
    whole('What a swap for it costs; without this it is not Special Issue', { min: 0, max: LIMITS.cost }),
  ),
};

export type WeaponKeys = Values<typeof weaponKeys>;

export const yardstick: Yardstick<WeaponKeys> = {
  unit: ['die', 'dice'],
  add: ({ rof }, dice) => (rof + dice >= 0 ? { rof: rof + dice } : undefined),
  range: ({ type, rng }) => (type === 'ranged' ? (rng ?? 0) : 0),
};

export class Weapon extends Card {
  readonly keys: WeaponKeys;
  readonly isMelee: boolean;

  constructor(
    entry: WeaponEntry<WeaponKeys>,
    /** The models that carry it, a bit for each. */
    readonly carriers: number,
  ) {
    super(entry, weaponKeys);
    const { keys, name } = entry;
    this.keys = keys;
    this.isMelee = keys.type === 'melee';
    if (!this.isMelee && keys.rng === undefined)
      throw new Forbidden(`${name} is ranged, so it needs "rng".`, ['weapons']);
    const stray = keys.critical.find(({ id }) => !OF_A_HIT.some((rule) => rule.id === id));
    if (!stray) return;
    const possible = listed(OF_A_HIT.map((rule) => rule.name));
    throw new Forbidden(`${stray.id} cannot be a critical quality of ${name}: only ${possible} can.`, ['weapons']);
  }

  /** On every hit, and not only a critical one. */
  always({ id }: Rule): boolean {
    return this.keys.traits.some((each) => each.id === id);
  }

  get canShoot(): boolean {
    return !this.isMelee || this.has(thrown);
  }

  get canStrike(): boolean {
    return this.isMelee || this.has(closeWork);
  }
}
