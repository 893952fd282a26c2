import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import type { Cue } from '../../../engine/battle/rules.js';
import { canStrike, charge, chargeStrike } from '../actions/charge.js';
import { Assault } from '../attack/assault.js';
import { weaponLists } from '../attack/weapon-lists.js';
import type { Unit } from '../unit.js';
import { budgetOf } from './budget.js';

export const prospectsOf = once((unit: Unit) => new Prospects(unit));

/** The models that a unit is likely to remove with one plain action. */
export class Prospects {
  private readonly shots: readonly Assault[];
  private readonly charges: readonly Assault[];

  constructor(private readonly unit: Unit) {
    const { fightModifier } = unit.world.knobs(charge, unit);
    this.shots = weaponLists(unit, [], ({ canShoot }) => canShoot).map(
      (weapons) => new Assault(unit, weapons, { isShoot: true, modifiers: [] }),
    );
    this.charges = weaponLists(unit, [], canStrike).map((weapons) => chargeStrike(unit, weapons, fightModifier));
  }

  /** `closer` is how far it will first have come. */
  shooting(state: State, target: Unit, closer = 0): number {
    return bestOf(state, this.shots, target, closer);
  }

  charging(state: State, target: Unit): number {
    return bestOf(state, this.charges, target, this.unit.gapTo(state, target));
  }
}

function bestOf(state: State, assaults: readonly Assault[], target: Unit, closer: number): number {
  let best = 0;
  for (let i = 0; i < assaults.length; i++) best = Math.max(best, assaults[i].promise(state, target, closer));
  return best;
}

const ofBudget = (id: string, meaning: string, key: 'points' | 'actionsLeft'): Cue<Unit> => ({
  id,
  kind: 'count',
  meaning,
  ofActor: true,
  of({ world }) {
    const slot = budgetOf(world)[key];
    return (state) => state[slot];
  },
});

export const cues: readonly Cue<Unit>[] = [
  ofBudget('action-points', 'those left of the card of the unit that is activating', 'points'),
  ofBudget('actions-left', 'the actions left of its Limit', 'actionsLeft'),
  {
    id: 'melee-pays',
    kind: 'flag',
    meaning: "a Charge's Strike promises more Wounds than a Shoot would, with both in range",
    of(actor) {
      const prospects = prospectsOf(actor);
      return (state, target) =>
        Number(prospects.charging(state, target) > prospects.shooting(state, target, actor.gapTo(state, target)));
    },
  },
];
