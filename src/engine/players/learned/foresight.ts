import type { State } from '../../../core/state.js';
import { NOBODY } from '../../rules/battle.js';
import type { Combatant } from '../../rules/combatant.js';
import { gapToZone, type Mission } from '../../rules/mission.js';
import type { Mind } from './mind.js';

/** Reads how a battle stands, so that training can tell a good choice from good luck. */
export class Foresight<F extends Combatant<F>> {
  constructor(private readonly mind: Mind<F>) {}

  /** In the order of `OUTLOOK`, each as this side's less the other's. */
  outlookOf(state: State, side: number): number[] {
    const { battle, threats } = this.mind;
    const { mission, world } = battle;
    const { fighters } = world;
    let force = 0;
    let whole = 0;
    let bodies = 0;
    let ready = 0;
    let shots = 0;
    let reaches = 0;
    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index];
      const sign = fighter.side === side ? 1 : -1;
      const worth = threats.worth[index];
      whole += worth / 2;
      if (!fighter.isFighting(state)) continue;
      force += sign * worth * (1 - 0.6 * threats.hurt(state, fighter));
      bodies += (sign * worth * fighter.survivors(state)) / threats.models[index];
      const isReady = battle.isToAct(state, fighter);
      if (isReady) ready += sign * worth;
      const enemy = fighter.nearestEnemy(state);
      if (!enemy) continue;
      const harm = threats.of[index][enemy.index].moving(fighter.gapTo(state, enemy));
      const share = sign * Math.min(1, harm / threats.stamina(state, enemy)) * threats.worth[enemy.index];
      if (isReady) shots += share;
      reaches += share;
    }
    const late = state[battle.round] / battle.entry.rounds;
    const scale = Math.max(1, mission?.objectives.length ?? 0);
    const points = mission ? (state[mission.points[side]] - state[mission.points[1 - side]]) / scale : 0;
    const held = mission ? (this.heldBy(state, mission, side) / scale) * (1.25 - late) : 0;
    const zone = mission?.scoresBy.has('in-enemy-zone') ? this.inroadsOf(state, mission, side) : 0;
    // Where points decide, what is left standing counts for less and less.
    const stakes = mission?.entry.victoryPoints.length && !mission.scoresBy.has('enemy-leader') ? 0.5 : 1;
    const lead = force / whole;
    const standing = (bodies / whole) * stakes;
    return [
      1,
      lead,
      lead * late * stakes,
      standing,
      points,
      points * late,
      held,
      zone,
      ready / whole,
      shots / whole,
      reaches / whole,
    ];
  }

  private heldBy(state: State, mission: Mission<F>, side: number): number {
    const [own, theirs] = [side, 1 - side].map((of) => this.mind.battle.forces[1 - of][0].enemyCrowd);
    let held = 0;
    for (const objective of mission.objectives) {
      const owner = mission.sideOf(state, objective);
      const kept = owner === NOBODY || !(objective.carried || objective.staysHeld) ? 0 : owner === side ? 1 : -1;
      const lead = objective.carried
        ? 0
        : mission.presenceOf(state, own, objective) - mission.presenceOf(state, theirs, objective);
      held += Math.sign(lead) || kept;
    }
    return held;
  }

  private inroadsOf(state: State, { entry }: Mission<F>, side: number): number {
    const { fighters } = this.mind.battle.world;
    let sum = 0;
    for (const fighter of fighters) {
      const zone = entry.zones[1 - fighter.side];
      if (!zone || !fighter.isFighting(state)) continue;
      const gap = gapToZone(state, fighter.at, zone);
      sum += (fighter.side === side ? 1 : -1) * (Number(gap === 0) + 1 / (1 + gap / 10));
    }
    return sum / fighters.length;
  }
}
