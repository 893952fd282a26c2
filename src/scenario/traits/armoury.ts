import type { Problem } from '../../core/errors.js';
import { compilePlan, type Plan } from '../../engine/plan.js';
import type { Game } from '../../engine/rules/game.js';
import type { Keys, MetricEntry, Setup, WeaponEntry } from '../../engine/rules/setup.js';
import { SetupError } from '../../language/faults.js';
import { misreadsOf } from '../../language/fields.js';
import { compileFault } from '../../plugins/blame.js';
import type { Fight, Panel } from './panel.js';
import { type Trait, WeaponTraits } from './weapon-traits.js';

/** One form of the weapon. */
export interface Arm {
  readonly name: string;
  readonly keys: Keys;
}

export interface Refusal {
  readonly name: string;
  readonly reason: string;
}

export function isArm(each: Arm | Refusal): each is Arm {
  return 'keys' in each;
}

/** Makes forms of a panel's weapon, and asks the game whether each is legal. */
export class Armoury {
  readonly traits: WeaponTraits;
  readonly printed: WeaponEntry;

  constructor(
    private readonly game: Game,
    private readonly panel: Panel,
  ) {
    this.traits = new WeaponTraits(panel.game);
    this.printed = panel.fights[0].setup.weapons.find(({ id }) => id === panel.weapon) as WeaponEntry;
  }

  withTraits(name: string, traits: readonly Trait[]): Arm | Refusal {
    const keys = this.card(traits);
    return typeof keys === 'string' ? { name, reason: keys } : this.checked({ name, keys });
  }

  /** Whether the card has room for these together, whatever the rules say of the rest of it. */
  hasRoom(traits: readonly Trait[]): boolean {
    return typeof this.card(traits) !== 'string';
  }

  checked(arm: Arm): Arm | Refusal {
    const plan = this.compile(arm, this.panel.fights[0], []);
    return Array.isArray(plan) ? { name: arm.name, reason: plan[0].message } : arm;
  }

  setup({ keys }: Arm, { setup }: Fight, metrics: readonly MetricEntry[]): Setup {
    const weapons = setup.weapons.map((each) => (each.id === this.panel.weapon ? { ...each, keys } : each));
    return { ...setup, weapons, metrics };
  }

  /** The fight again for each trait of the form that the player might never take up, with tactics that always do. */
  habitsOf({ keys }: Arm, fight: Fight): Fight[] {
    const own = this.traits.on(keys);
    return fight.habits
      .filter(({ trait }) => own.some(({ id }) => id === trait))
      .map(({ setup }) => ({ ...fight, setup }));
  }

  compile(arm: Arm, fight: Fight, metrics: readonly MetricEntry[]): Plan | Problem[] {
    const setup = this.setup(arm, fight, metrics);
    try {
      return compilePlan(this.game, setup);
    } catch (error) {
      if (error instanceof SetupError) return [...error.mistakes, ...error.forbidden];
      throw compileFault(this.game, setup, { variant: arm.name, parameters: {} }, error);
    }
  }

  private card(traits: readonly Trait[]): Keys | string {
    try {
      return this.traits.with(this.printed.keys, traits);
    } catch (error) {
      return misreadsOf(error)[0].message;
    }
  }
}
