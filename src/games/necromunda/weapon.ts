import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import { passRoll } from '../../dice/roll.js';
import { Card } from '../../engine/combatant.js';
import type { Values } from '../../engine/fields.js';
import type { WeaponEntry } from '../../engine/setup.js';
import type { Fighter } from './fighter.js';
import { weaponKeys } from './weapon-keys.js';

type Profile = Values<typeof weaponKeys>;

const AMMO_CHECK = passRoll({ name: 'Ammo check' });

/** A weapon in one fighter's hands, with its own ammunition. */
export class Weapon extends Card {
  readonly profile: Profile;
  /** Undefined when every shot is at Long range. */
  readonly shortRange: number | undefined;
  readonly longRange: number;
  readonly strength: number;

  /** Also 1 while it is jammed or overheated. */
  readonly outOfAmmo: Slot;
  readonly jammed: Slot;
  readonly overheated: Slot;

  constructor(
    entry: WeaponEntry<Profile>,
    readonly bearer: Fighter,
  ) {
    super(entry, weaponKeys);
    const { range, strength } = entry.keys;
    this.profile = entry.keys;
    this.shortRange = range.kind === 'inches' ? (range.short ?? undefined) : undefined;
    if (range.kind === 'thrown') this.longRange = bearer.profile.s * range.timesStrength;
    else this.longRange = range.kind === 'inches' ? range.long : 0;
    this.strength = Math.max(1, strength.value + (strength.own ? bearer.profile.s : 0));

    const { layout } = bearer.world;
    const whose = `${bearer.name}'s ${this.name}`;
    this.outOfAmmo = layout.slot(0, (now) => `${whose} is ${now ? 'Out of Ammo' : 'reloaded'}.`);
    this.jammed = layout.slot(0, () => `${whose} jams for the rest of the battle.`);
    this.overheated = layout.slot(0, () => `${whose} overheats for the rest of the battle.`);
  }

  cannotFire(state: State): string | undefined {
    return state[this.outOfAmmo] ? (this.ruined(state) ?? 'the weapon is Out of Ammo') : undefined;
  }

  /** Why it will never fire again. */
  ruined(state: State): string | undefined {
    if (state[this.overheated]) return 'the weapon has overheated';
    return state[this.jammed] ? 'the weapon is jammed' : undefined;
  }

  /** Makes so many Ammo checks, and gives the number that fail. */
  failedAmmoChecks(dice: Dice, checks: number): number {
    const { ammo } = this.profile;
    if (ammo === 1) return 0;
    dice.story?.because(`${this.name}'s Ammo ${ammo}+`);
    return checks - dice.count(AMMO_CHECK, ammo, checks);
  }
}
