import { once } from '../../../core/once.js';
import type { Play } from '../../../engine/battle/play.js';
import { fighterName, optional, reactionName, weaponName } from '../../../engine/fields.js';
import { Attack, attackKnobs, chosenResponse, scriptedResponse } from '../attack/sequence.js';
import { action, type Fighter } from '../fighter.js';

export const attackOptions = {
  weapon: weaponName('The weapon to attack with'),
  target: fighterName('The enemy to attack'),
  reaction: reactionName,
};

export const attackLineOptions = {
  weapon: optional(weaponName('The weapon; by default, the one of highest mean damage')),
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

  lineOptions: attackLineOptions,
  plays: ({ actor, knobs, options }) =>
    actor.weaponsFor(options.weapon).map((weapon): Play<Fighter> => {
      const sequence = new Attack(actor, weapon, knobs);
      const respond = chosenResponse(sequence);
      return {
        weapon,
        label: `with ${weapon.name}`,
        targets: actor.enemies,
        reach: weapon.maxRange,
        needs: [actor.actionsLeft, 1],
        ready: (state) => state[actor.actionsLeft] > 0,
        allows: (state, target) => sequence.barred(state, target) === undefined,
        promise: (state, target) => sequence.meanDamage(state, target),
        perform(state, dice, target) {
          actor.spendAction(state);
          sequence.resolve(state, dice, target, respond(state, dice, target));
        },
      };
    }),
});

/** For weighing what a fighter could do. */
export const attacksOf = once((fighter: Fighter) =>
  fighter.weapons.map((weapon) => new Attack(fighter, weapon, fighter.world.knobs(attack, fighter))),
);
