import { kebab } from '../../core/names.js';
import { counted } from '../../core/printed.js';
import type { Slot, State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import type { Dice } from '../../dice/dice.js';
import { Combatant } from '../rules/combatant.js';
import type { GameSheet, Size } from '../rules/game-sheet.js';
import { counter, type Measure, measuresFor } from '../rules/measure.js';
import type { FighterEntry, Keys } from '../rules/setup.js';
import type { World } from '../rules/world.js';

export const damageTaken = counter('damage-taken', 'damage that it took, without what was lost');
export const damageDealt = counter('damage-dealt', 'damage that it did to others, without what was lost');

/** A fighter of a game that is written as data: one model, or several that stand and act as one. */
export class Unit extends Combatant<Unit> {
  readonly weapons = this.cards<Keys>();
  readonly models: number;
  /** What one model can take. */
  readonly health: number;
  /** What all its models together can still take. At most one of them is hurt. */
  readonly left: Slot;
  /** 1 while it is yet to activate, or is activating. */
  readonly due = this.slot();
  readonly taken = damageTaken.of(this);
  readonly dealt = damageDealt.of(this);

  constructor(
    entry: FighterEntry<Any>,
    world: World<Unit>,
    private readonly sheet: GameSheet,
  ) {
    super(entry, world, 'is removed');
    this.models = entry.keys.models ?? 1;
    this.health = this.sizeOf(sheet.health);
    this.left = this.healthSlot(this.models * this.health, (now) =>
      now > 0 ? `has ${this.words(now)} left` : undefined,
    );
  }

  sizeOf(size: Size): number {
    return typeof size === 'number' ? size : this.entry.keys[size];
  }

  override survivors(state: State): number {
    return Math.ceil(state[this.left] / this.health);
  }

  /** What the model that is hit next can take. */
  onNextModel(state: State): number {
    return ((state[this.left] - 1) % this.health) + 1;
  }

  lose(state: State, dice: Dice, amount: number, doer: Unit): void {
    const lost = Math.min(amount, state[this.left]);
    state[this.left] -= lost;
    state[this.taken] += lost;
    if (doer !== this) state[doer.dealt] += lost;
    if (state[this.left] === 0) state[this.removed] = 1;
    dice.story?.catchUp();
  }

  override caption(state: State): string {
    return this.words(state[this.left]);
  }

  private words(left: number): string {
    const name = healthName(this.sheet).replaceAll('-', ' ');
    const health = `${left} ${left === 1 ? name.replace(/(?<!s)s$/, '') : name}`;
    if (this.models === 1) return health;
    return counted(Math.ceil(left / this.health), 'model') + (this.health > 1 ? ` and ${health}` : '');
  }
}

function healthName({ health }: GameSheet): string {
  return typeof health === 'string' ? kebab(health) : 'health';
}

export function unitMeasures(sheet: GameSheet): Measure<Unit>[] {
  const { count, flag } = measuresFor<Unit>();
  return [
    damageTaken,
    damageDealt,
    count(`${healthName(sheet)}-left`, 'what it can still take, over all its models', (unit) => unit.left),
    count('models-lost', 'its models that are removed', (unit) => (state) => unit.models - unit.survivors(state)),
    flag('removed', 'it has no model left', 'removes {}', (unit) => unit.removed),
  ];
}
