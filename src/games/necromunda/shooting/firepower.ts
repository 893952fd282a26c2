import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Counts } from '../../../dice/odds.js';
import { Roll } from '../../../dice/roll.js';
import { firepower } from '../core-rules.js';
import type { Weapon } from '../weapon.js';

export const AMMO_SYMBOL = 0;
const ONE_HIT = 1;
const TWO_HITS = 2;
const THREE_HITS = 3;

export function hitsShown(rolled: Counts): number {
  return rolled[AMMO_SYMBOL] + rolled[ONE_HIT] + 2 * rolled[TWO_HITS] + 3 * rolled[THREE_HITS];
}

/** One weapon's Firepower dice. Each of its two rolls tells apart only the faces that matter. */
export class Firepower {
  readonly forHits: Roll;
  readonly forSymbol: Roll;
  private readonly jamsOn: number;

  constructor(
    private readonly weapon: Weapon,
    symbolMatters: boolean,
  ) {
    const { ammoSymbols, twoHitsOn, threeHitsOn, jamsOn } = weapon.bearer.world.knobs(firepower, weapon.bearer);
    this.jamsOn = jamsOn;
    this.forHits = new Roll({
      name: 'Firepower dice',
      outcomes: ['1 hit and the Ammo symbol', '1 hit', '2 hits', '3 hits'],
      read: (face) => {
        if (face <= ammoSymbols) return symbolMatters ? AMMO_SYMBOL : ONE_HIT;
        if (face >= threeHitsOn) return THREE_HITS;
        return face >= twoHitsOn ? TWO_HITS : ONE_HIT;
      },
    });
    this.forSymbol = new Roll({
      name: 'Firepower dice',
      outcomes: ['Ammo symbol', 'no Ammo symbol'],
      read: (face) => (face <= ammoSymbols ? AMMO_SYMBOL : ONE_HIT),
    });
  }

  checkAmmo(state: State, dice: Dice, symbols: number): void {
    const { weapon } = this;
    const failed = weapon.failedAmmoChecks(dice, symbols);
    if (failed > 0) state[weapon.outOfAmmo] = 1;
    if (failed >= this.jamsOn) state[weapon.jammed] = 1;
  }
}
