import type { State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import { NOBODY } from '../../rules/battle.js';
import type { Picker } from '../../rules/chooser.js';
import { type Combatant, inBattleOrder } from '../../rules/combatant.js';
import { ACTIVATION, placesOf, valuesFor } from './features.js';
import type { Mind } from './mind.js';
import { BAND, bandOf, capped, DIRECT, MOVING } from './threats.js';

const P = placesOf(ACTIVATION);

/** Who activates next. Terrain is not looked at, which is quick. */
export function pickerOf<F extends Combatant<F>>(mind: Mind<F>, force: readonly F[]): Picker<F> {
  const { sheet, battle } = mind;
  const first = sheet.group('who activates', ACTIVATION);
  const order = inBattleOrder(force);
  const options: F[] = [];
  const values = valuesFor(ACTIVATION);

  const weighMission = (state: State, fighter: F) => {
    const { mission } = battle;
    if (mission === undefined) return;
    const round = 2 * mind.threats.step[fighter.index];
    const isFree = mission.isFreeToCarry(state, fighter);
    let [isRacing, isPosted] = [false, false];
    for (const { at, radius, carried, owner } of mission.objectives) {
      if (!carried) isPosted ||= fighter.at.within(state, at, radius);
      else isRacing ||= isFree && state[owner] === NOBODY && fighter.at.within(state, at, radius + round);
    }
    values[P.laden] = state[mission.loads[fighter.index]];
    values[P.race] = Number(isRacing);
    values[P.posted] = Number(isPosted);
  };

  const weigh = (state: State, fighter: F) => {
    const { threats, survey } = mind;
    const { foes, count, staminas, ready, might } = survey.enemies;
    const { index } = fighter;
    const own = threats.of[index];
    const { worth } = threats;
    let shot = 0;
    let deadly = 0;
    let reach = 0;
    let early = 0;
    let coming = 0;
    let least = Infinity;
    let nearest = 0;
    for (let i = 0; i < count; i++) {
      const e = foes[i].index;
      if (might[e] === 0) continue;
      const gap = fighter.gapTo(state, foes[i]);
      const band = BAND * bandOf(gap);
      const { harms, returns } = own[e];
      const direct = Math.min(1, harms[band + DIRECT] / staminas[e]);
      const moving = Math.min(1, harms[band + MOVING] / staminas[e]) * worth[e];
      if (direct > deadly) deadly = direct;
      if (direct * worth[e] > shot) shot = direct * worth[e];
      if (moving > reach) reach = moving;
      if (moving * ready[e] > early) early = moving * ready[e];
      coming += returns[band + MOVING] * might[e] * ready[e];
      if (gap >= least - TOLERANCE) continue;
      least = gap;
      nearest = e;
    }
    const danger = capped(coming / threats.stamina(state, fighter)) / 2;
    values[P.shot] = shot;
    values[P.deadly] = deadly * deadly;
    values[P.reach] = reach - shot;
    values[P.first] = early;
    values[P.danger] = danger * threats.worth[index];
    values[P.doomed] = danger * danger;
    values[P.shares] = danger * reach;
    values[P.idle] = Number(reach === 0);
    values[P.close] = Number(least <= 1 + TOLERANCE);
    values[P.far] = Math.min(4, least / threats.step[index]) / 2;
    values[P.hurt] = threats.hurt(state, fighter);
    values[P.worth] = threats.worth[index];
    values[P.brawler] = Number(own[nearest].bestGap <= threats.step[index] + 2);
    values[P.fighting] = Number(fighter.isFighting(state));
    weighMission(state, fighter);
    sheet.addAll(first, values);
    sheet.close();
  };

  return (state, isOpen) => {
    let count = 0;
    for (let i = 0; i < order.length; i++) if (isOpen(state, order[i])) options[count++] = order[i];
    if (count < 2) return count === 0 ? undefined : options[0];
    mind.prepare();
    mind.survey.enemies.look(state, force[0]);
    sheet.begin(force[0].side, false);
    for (let i = 0; i < count; i++) weigh(state, options[i]);
    return options[sheet.choose()];
  };
}
