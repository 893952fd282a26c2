import type { State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import { NOBODY } from '../../rules/battle.js';
import type { Picker } from '../../rules/chooser.js';
import { type Combatant, inBattleOrder } from '../../rules/combatant.js';
import { ACTIVATION, placesOf } from './features.js';
import type { Mind } from './mind.js';
import { capped } from './threats.js';

const P = placesOf(ACTIVATION);

/** Who activates next. Terrain is not looked at, which is quick. */
export function pickerOf<F extends Combatant<F>>(mind: Mind<F>, force: readonly F[]): Picker<F> {
  const { sheet, battle } = mind;
  const first = sheet.group('who activates', ACTIVATION);
  const order = inBattleOrder(force);
  const options: F[] = [];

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
    sheet.add(first + P.laden, state[mission.loads[fighter.index]]);
    sheet.add(first + P.race, Number(isRacing));
    sheet.add(first + P.posted, Number(isPosted));
  };

  const weigh = (state: State, fighter: F) => {
    const { threats, survey } = mind;
    const { foes, count, staminas, ready, might } = survey.enemies;
    const { index } = fighter;
    const own = threats.of[index];
    let [shot, deadly, reach, early, coming, least, nearest] = [0, 0, 0, 0, 0, Infinity, 0];
    for (let i = 0; i < count; i++) {
      const e = foes[i].index;
      if (might[e] === 0) continue;
      const gap = fighter.gapTo(state, foes[i]);
      const direct = Math.min(1, own[e].direct(gap) / staminas[e]);
      const moving = Math.min(1, own[e].moving(gap) / staminas[e]) * threats.worth[e];
      deadly = Math.max(deadly, direct);
      shot = Math.max(shot, direct * threats.worth[e]);
      reach = Math.max(reach, moving);
      early = Math.max(early, moving * ready[e]);
      coming += threats.of[e][index].moving(gap) * might[e] * ready[e];
      if (gap >= least - TOLERANCE) continue;
      least = gap;
      nearest = e;
    }
    const danger = capped(coming / threats.stamina(state, fighter)) / 2;
    sheet.add(first + P.shot, shot);
    sheet.add(first + P.deadly, deadly * deadly);
    sheet.add(first + P.reach, reach - shot);
    sheet.add(first + P.first, early);
    sheet.add(first + P.danger, danger * threats.worth[index]);
    sheet.add(first + P.doomed, danger * danger);
    sheet.add(first + P.shares, danger * reach);
    sheet.add(first + P.idle, Number(reach === 0));
    sheet.add(first + P.close, Number(least <= 1 + TOLERANCE));
    sheet.add(first + P.far, Math.min(4, least / threats.step[index]) / 2);
    sheet.add(first + P.hurt, threats.hurt(state, fighter));
    sheet.add(first + P.worth, threats.worth[index]);
    sheet.add(first + P.brawler, Number(own[nearest].bestGap <= threats.step[index] + 2));
    sheet.add(first + P.fighting, Number(fighter.isFighting(state)));
    weighMission(state, fighter);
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
