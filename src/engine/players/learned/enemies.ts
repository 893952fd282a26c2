import type { State } from '../../../core/state.js';
import type { Battle } from '../../rules/battle.js';
import type { Combatant } from '../../rules/combatant.js';
import type { Threats } from './threats.js';

/** How one side's enemies stand, whoever on it is to act. It lasts until the next `look`. */
export class Enemies<F extends Combatant<F>> {
  /** Those on the table, and how many they are. */
  readonly foes: F[] = [];
  count = 0;
  /** These are by the fighter's index. */
  readonly staminas: Float64Array;
  readonly ready: Float64Array;
  /** The share of its models that are fighting. */
  readonly might: Float64Array;
  /** The worth of all who are fighting. */
  force = 0;

  constructor(
    private readonly battle: Battle<F>,
    private readonly threats: Threats<F>,
  ) {
    const each = () => new Float64Array(battle.world.fighters.length);
    [this.staminas, this.ready, this.might] = Array.from({ length: 3 }, each);
  }

  look(state: State, { enemies }: F): void {
    const { threats, battle, foes, might } = this;
    let count = 0;
    let force = 0;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (state[enemy.removed] !== 0) continue;
      const e = enemy.index;
      foes[count++] = enemy;
      this.staminas[e] = threats.stamina(state, enemy);
      this.ready[e] = battle.isToAct(state, enemy) ? 1 : 0;
      might[e] = enemy.survivors(state) / threats.models[e];
      force += might[e] * threats.worth[e];
    }
    this.count = count;
    this.force = force;
  }
}
