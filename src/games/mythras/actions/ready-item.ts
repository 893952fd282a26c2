import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { NOBODY } from '../../../engine/rules/battle.js';
import { counter } from '../../../engine/rules/measure.js';
import { OWN_TURN } from '../../../engine/rules/play.js';
import type { Spot } from '../../../engine/table/spot.js';
import { choice, disputed, flag, optional, weaponName, whole } from '../../../language/fields.js';
import { Formula } from '../../../language/formula.js';
import type { CombatPlay } from '../costs.js';
import { priceOf } from '../costs.js';
import { engagementOf } from '../movement/engagement.js';
import { RUN, WALK } from '../movement/gait.js';
import { strideOf } from '../movement/stride.js';
import { BEFORE_ATTACK } from '../reactions/moments.js';
import { FUMBLE, levelOf, succeeded } from '../rolls/check.js';
import { STANDARD } from '../rolls/grades.js';
import { DROPPED, HELD, STOWED, type Weapon, weaponsFor } from '../weapon.js';
import { combatAction } from './action.js';
import { plainAttacksOf } from './attack.js';

const kicked = counter('kicked', 'lengths of 1.5 metres that it kicked an item away');
const KICK = new Formula('lengths kicked', '1d3');
const KICK_METRES = 1.5;

const isItem = (weapon: Weapon) => weapon.canBeDropped;

function readying(weapon: Weapon, stows: boolean, retrieveActions: number): CombatPlay {
  const { bearer: actor, place, lies } = weapon;
  const { distance } = engagementOf(actor.world);
  const stride = strideOf(actor);
  const attack = actor.world.battle && plainAttacksOf(actor).find((each) => each.weapon === weapon);
  const kicks = kicked.of(actor);
  const isAway = (state: State) =>
    lies !== undefined && state[place] === DROPPED && !actor.at.within(state, lies, distance);

  const fumble = (state: State, dice: Dice) => {
    const lengths = actor.fortune.loss(state, dice, KICK);
    state[kicks] += lengths;
    if (state[place] !== DROPPED) weapon.drop(state);
    lies?.retreat(state, (actor.nearestEnemy(state) ?? actor).at, lengths * KICK_METRES);
  };

  return {
    weapon,
    label: `${stows ? 'to stow' : 'with'} ${weapon.name}`,
    easyAtAWalk: true,
    promise: (state, enemy) => attack?.promise(state, enemy) ?? 0,
    barred(state) {
      if (actor.unusable(state) & weapon.arms) return 'the arm cannot be used';
      if (state[weapon.pinnedBy] !== NOBODY) return 'the weapon is pinned';
      if (stows) return state[place] === HELD ? undefined : 'the weapon is not in hand';
      if (state[place] === HELD) return weapon.isFull(state) ? 'the weapon is ready already' : undefined;
      return isAway(state) && !stride.canReach(state, lies as Spot, WALK, distance)
        ? 'the weapon is too far away'
        : undefined;
    },
    allows: (state) => stows || (!state[weapon.jammed] && (state[place] !== HELD || weapon.isEmpty(state))),
    perform(state, dice) {
      if (isAway(state) && !stride.goTo(state, dice, lies as Spot, stride.metresLeft(state, WALK), distance))
        return stride.giveUp(state);
      if (state[actor.gait] > WALK) {
        const check = actor.skills.athletics.roll(state, dice, actor, STANDARD);
        if (levelOf(check) === FUMBLE) fumble(state, dice);
        if (!succeeded(check)) return;
      }
      if (stows) weapon.putAway(state, STOWED);
      else if (state[place] === HELD) weapon.reload(state);
      else if (state[place] === STOWED || ++state[weapon.retrieving] >= retrieveActions) {
        state[weapon.retrieving] = 0;
        state[place] = HELD;
        lies?.place(state, 0, 0);
      }
    },
  };
}

const options = {
  weapon: optional(weaponName('The weapon; by default the first listed, or in a battle the best that is not ready')),
  stow: flag('Put it away instead'),
};

export const readyItem = combatAction({
  id: 'ready-item',
  name: 'Ready Item',
  summary: 'Draw, pick up, stow or reload a weapon. At a run it takes Athletics, and a fumble kicks the weapon away.',
  type: 'proactive',
  gait: RUN,
  recovers: true,
  knobs: {
    timing: disputed(
      choice('Whether it takes the Turn, or can be done at any time', ['proactive', 'reactive'], {
        default: 'proactive',
      }),
    ),
    retrieveActions: whole('Actions to pick up a dropped weapon', { default: 1, min: 1, max: 10 }),
  },
  measures: [kicked],
  price: (_, { timing }) => priceOf(1, timing === 'proactive'),
  options,
  triggers: [OWN_TURN, BEFORE_ATTACK],
  ways: [{ stow: true }],
  plays: ({ actor, knobs, options }) =>
    weaponsFor(actor, options.weapon, isItem, 'weapon that can be put down').map((weapon) =>
      readying(weapon, options.stow, knobs.retrieveActions),
    ),
});
