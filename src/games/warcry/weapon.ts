import { Card } from '../../engine/combatant.js';
import { printed, traits, type Values, whole } from '../../engine/fields.js';
import type { WeaponEntry } from '../../engine/setup.js';
import type { Yardstick } from '../../engine/yardstick.js';

type Pair = readonly [number, number];

function readRange(text: string): Pair | undefined {
  const [, least = '0', most] = /^(?:(\d+(?:\.\d+)?) ?"? ?[-,] ?)?(\d+(?:\.\d+)?) ?"?$/.exec(text) ?? [];
  return Number(least) < Number(most) || (most === '0' && least === '0') ? [Number(least), Number(most)] : undefined;
}

function readDamage(text: string): Pair | undefined {
  const [, hit, critical] = /^(\d{1,4}) ?[/,] ?(\d{1,4})$/.exec(text) ?? [];
  return hit === undefined ? undefined : [Number(hit), Number(critical)];
}

export const weaponKeys = {
  range: printed('Reach in inches; "3-20" is more than 3 and at most 20', ['1', '3-20'], readRange),
  attacks: whole('Dice rolled in an attack', { min: 0, max: 200 }),
  strength: whole("Set against the target's Toughness", { min: 1, max: 100 }),
  damage: printed('Damage of a hit, then of a critical hit', ['2/4'], readDamage),
  traits: traits('Traits, which only house rules define', 'traits'),
};

export const yardstick: Yardstick<Values<typeof weaponKeys>> = {
  unit: ['die', 'dice'],
  add: ({ attacks }, dice) => (attacks + dice >= 0 ? { attacks: attacks + dice } : undefined),
  range: ({ range }) => range[1],
};

export class Weapon extends Card {
  /** 0 when it has no minimum. */
  readonly minRange: number;
  readonly maxRange: number;
  readonly attacks: number;
  readonly strength: number;
  readonly hitDamage: number;
  readonly critDamage: number;

  constructor(entry: WeaponEntry<Values<typeof weaponKeys>>) {
    super(entry, weaponKeys);
    [this.minRange, this.maxRange] = entry.keys.range;
    this.attacks = entry.keys.attacks;
    this.strength = entry.keys.strength;
    [this.hitDamage, this.critDamage] = entry.keys.damage;
  }
}
