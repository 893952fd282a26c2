import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { choice, disputed } from '../../../language/fields.js';
import type { Fighter } from '../fighter.js';
import { engagementOf } from '../movement/engagement.js';
import { WALK } from '../movement/gait.js';
import { better, type Skill } from '../rolls/skill.js';
import { combatAction } from './action.js';

const strongest = ({ skills }: Fighter) => better(skills.brawn, skills.athletics);

export const regainFooting = combatAction({
  id: 'regain-footing',
  name: 'Regain Footing',
  summary: 'Stand up. An engaged fighter must pass Acrobatics to do it.',
  type: 'proactive',
  gait: WALK,
  recovers: true,
  knobs: {
    engaged: disputed(
      choice(
        'What an engaged fighter needs: Acrobatics, or to win with Brawn or Athletics',
        ['acrobatics', 'opposed'],
        { default: 'acrobatics' },
      ),
    ),
  },
  plays({ world, actor, knobs }) {
    const { distance } = engagementOf(world);
    const rises = (state: State, dice: Dice) => {
      const first = actor.enemyCrowd.nextWithin(state, actor.at, distance);
      if (first < 0) return true;
      if (knobs.engaged === 'acrobatics') return actor.skills.acrobatics.passes(state, dice);
      return strongest(actor).beats(state, dice, strongest(actor.enemyCrowd.members[first]));
    };
    return [
      {
        needs: [actor.prone, 1],
        barred: (state) => (state[actor.prone] ? actor.grounded(state) : 'the actor is not prone'),
        perform(state, dice) {
          if (rises(state, dice)) actor.stand(state);
        },
      },
    ];
  },
});

/** The skill that an engaged fighter stands up with. */
export function footingSkill(fighter: Fighter): Skill {
  return fighter.world.knobs(regainFooting, fighter).engaged === 'acrobatics'
    ? fighter.skills.acrobatics
    : strongest(fighter);
}
