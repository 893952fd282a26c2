import { fighterName, weaponName } from '../../../engine/fields.js';
import { Attack, attackKnobs, scriptedResponse } from '../attack-sequence.js';
import { action } from '../fighter.js';
import { reactionOption } from '../reactions/list.js';

export const attackOptions = {
  weapon: weaponName('The weapon to attack with'),
  target: fighterName('The enemy to attack'),
  reaction: reactionOption,
};

export const attack = action({
  id: 'attack',
  name: 'Attack',
  summary: 'Roll a die for each point of Attacks; Strength against Toughness sets the roll that hits.',
  cost: 'an action',
  knobs: attackKnobs,
  options: attackOptions,

  compile(order) {
    const { actor, knobs, options } = order;
    const sequence = new Attack(actor, actor.weapon(options.weapon), knobs);
    const respond = scriptedResponse(order, sequence, options.target, options.reaction);
    return {
      barred: (state, target) => sequence.barred(state, target),
      perform(state, dice, target) {
        actor.spendAction(state);
        sequence.resolve(state, dice, target, respond(state, dice, target));
      },
    };
  },
});
