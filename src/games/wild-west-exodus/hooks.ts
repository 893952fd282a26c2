import { eventHook, figureHook, marked, rollHook, vetoHook } from '../../engine/attachments.js';
import type { Unit } from './fighter.js';

const figure = figureHook<Unit>;
const roll = rollHook<Unit>;
const event = eventHook<Unit>;

/** Where rules and qualities attach, in the order that an attack reaches them. The other party is the target, or else the attacker. */
export const hooks = {
  move: marked(figure('move', 'the inches of a Walk or a Charge'), 'ofFighter', 'inches'),
  attacking: vetoHook<Unit>('attacking', 'attacking with the weapon'),
  range: marked(figure('range', 'the range of the weapon'), 'inches'),
  targeted: marked(event('targeted', 'a Shoot or a Strike at the unit is declared'), 'ofFighter'),
  quickCheck: marked(roll('quick-check', 'the D10 of a Quick Check'), 'ofFighter'),
  aimCheck: roll('aim-check', 'the dice of one attack in a Shoot', true),
  fightCheck: roll('fight-check', 'the dice of one attack in a Strike', true),
  rolled: event('rolled', 'an attack has been rolled; the amount is its hits that are not critical'),
  prc: figure('prc', "the weapon's Piercing; lower is better"),
  gritCheck: marked(roll('grit-check', 'the D10 of a Grit Check'), 'ofFighter'),
  wounded: marked(
    event('wounded', 'the unit is about to lose a model to a Wound; an amount of 0 stops it'),
    'ofFighter',
  ),
  killed: event('killed', "the bearer's hit has removed a model"),
  afterAttack: event('after-attack', 'one attack of the bearer is over'),
  attacked: marked(event('attacked', 'a Shoot or a Strike at the unit is over'), 'ofFighter'),
  mindCheck: marked(roll('mind-check', 'the D10 of a Mind Check, Yeller Checks included'), 'ofFighter'),
};
