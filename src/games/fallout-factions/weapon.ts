import { Misread } from '../../core/errors.js';
import { Card } from '../../engine/combatant.js';
import { choice, distance, optional, printed, traits, type Values } from '../../engine/fields.js';
import type { WeaponEntry } from '../../engine/setup.js';
import type { Yardstick } from '../../engine/yardstick.js';

export const STATISTICS = [
  'strength',
  'perception',
  'endurance',
  'charisma',
  'intelligence',
  'agility',
  'luck',
] as const;

/** "4P": four dice against Perception. */
export interface PrintedTest {
  readonly dice: number;
  readonly statistic: (typeof STATISTICS)[number];
}

function readTest(text: string): PrintedTest | undefined {
  const [, dice, letter] = /^([1-9]\d?) ?([a-z])$/.exec(text.toLowerCase()) ?? [];
  const statistic = STATISTICS.find((name) => name[0] === letter);
  return statistic && { dice: Number(dice), statistic };
}

export const weaponKeys = {
  type: choice('A melee weapon Brawls; the others Open Fire', ['melee', 'pistol', 'rifle', 'heavy', 'grenade']),
  range: optional(distance('Effective Range in inches; a melee weapon has none')),
  test: printed('Dice, then the S.P.E.C.I.A.L. letter that they are rolled against', ['4P', '3S'], readTest),
  traits: traits('Weapon traits as printed', 'traits'),
  criticalEffect: traits('What a Luck Hit triggers', 'critical-effects', { most: 1 }),
};

export const yardstick: Yardstick<Values<typeof weaponKeys>> = {
  unit: ['die', 'dice'],
  add: ({ test }, dice) => (test.dice + dice >= 1 ? { test: { ...test, dice: test.dice + dice } } : undefined),
  range: ({ range }) => range ?? 0,
  habits: { aim: 'aimed' },
};

export class Weapon extends Card {
  readonly melee: boolean;
  /** Only pistols and rifles give supporting fire. */
  readonly supports: boolean;
  /** 0 for a melee weapon. */
  readonly range: number;
  readonly test: PrintedTest;

  constructor(entry: WeaponEntry<Values<typeof weaponKeys>>) {
    super(entry, weaponKeys);
    const { type, range, test } = entry.keys;
    this.melee = type === 'melee';
    if (this.melee && range) throw new Misread(`${this.name} is a melee weapon, so it takes no "range".`);
    if (!this.melee && range === undefined) throw new Misread(`${this.name} is not melee, so it needs a "range".`);
    this.supports = type === 'pistol' || type === 'rifle';
    this.range = range ?? 0;
    this.test = test;
  }
}

/** What a model Brawls with when it uses no weapon of its own. */
export function makeshiftWeapon(dice: number): Weapon {
  return new Weapon({
    id: 'makeshift-weapon',
    name: 'Makeshift Weapon',
    cost: 0,
    path: [],
    keys: { type: 'melee', range: undefined, test: { dice, statistic: 'strength' }, traits: [], criticalEffect: [] },
  });
}
