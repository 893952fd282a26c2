import { Forbidden } from '../../../core/errors.js';
import type { ReactionRule } from '../../../engine/battle/play.js';
import type { Order } from '../../../engine/rule.js';
import type { Fighter } from '../fighter.js';
import { evade } from '../reactions/evade.js';
import { ATTACKED, BEFORE_ATTACK } from '../reactions/moments.js';
import { parry } from '../reactions/parry.js';
import type { Answer, Reaction } from '../reactions/reaction.js';
import type { Attack, Respond } from './sequence.js';

/** In a script: the reaction that the step names, whenever the target can make it. */
export function scriptedResponse(
  { part }: Pick<Order<Fighter>, 'part'>,
  attack: Attack,
  targets: readonly Fighter[],
  options: { readonly reaction: string; readonly with: string | undefined },
): Respond {
  const { attacker, weapon } = attack;
  const rule = attacker.world.game.rules.find(({ id }) => id === options.reaction);
  if (options.with !== undefined && rule !== parry)
    throw new Forbidden('"with" names the weapon of a parry.', ['with']);
  // A house rule's reaction finds its own moment.
  if (rule === undefined || (rule as ReactionRule).offer) return () => {};
  if (rule !== parry && rule !== evade) throw new Forbidden(`${rule.name} does not answer an attack.`, ['reaction']);
  if (rule === parry && weapon.isFirearm)
    throw new Forbidden(`Nothing can parry ${weapon.name}, a Firearm.`, ['reaction']);
  const answers: Answer[] = [];
  for (const target of targets) answers[target.index] = (rule as Reaction).scripted(target, options.with);
  const log = part(rule.id);
  return (state, dice, { index }) => {
    if (log.goesAhead(dice, answers[index].barred(state, attacker))) answers[index].make(state, dice, attacker);
  };
}

/** In a battle, the target's tactics choose. It may first change its ward, or ready an item. */
export function chosenResponse(attacker: Fighter): Respond {
  const { world } = attacker;
  const before = world.byFighter((target) => world.chooser.reactions(target, BEFORE_ATTACK));
  const defences = world.byFighter((target) => world.chooser.reactions(target, ATTACKED));
  return (state, dice, { index }) => {
    before[index].react(state, dice, attacker);
    defences[index].react(state, dice, attacker);
  };
}
