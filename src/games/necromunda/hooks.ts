import { eventHook, figureHook, marked, rollHook, vetoHook } from '../../engine/attachments.js';
import type { Fighter } from './fighter.js';

const figure = figureHook<Fighter>;
const roll = rollHook<Fighter>;
const event = eventHook<Fighter>;
const veto = vetoHook<Fighter>;

/** Where traits, skills and lasting effects attach. The other party is the target, or else the attacker. */
export const hooks = {
  m: marked(figure('m', 'Movement'), 'ofFighter', 'inches'),
  ws: marked(figure('ws', 'the number of Weapon Skill; lower is better'), 'ofFighter'),
  bs: marked(figure('bs', 'the number of Ballistic Skill; lower is better'), 'ofFighter'),
  s: marked(figure('s', "the fighter's Strength"), 'ofFighter'),
  t: marked(figure('t', 'Toughness'), 'ofFighter'),
  a: marked(figure('a', 'Attacks'), 'ofFighter'),
  cover: marked(figure('cover', 'the least cover that the bearer has: 1 is partial, 2 is full'), 'ofFighter'),

  attacking: veto('attacking', 'shooting or fighting'),
  attacked: event('attacked', 'the bearer has finished an action in which it shot or fought'),
  shootingCost: marked(
    figure('shooting-cost', 'steps from Simple to Basic to Double added to the cost of Shoot'),
    'fixed',
  ),

  shotAt: marked(event('shot-at', 'an enemy is about to shoot at the bearer'), 'ofFighter'),
  blastDiameter: marked(figure('blast-diameter', 'inches across the marker that the shot places'), 'fixed', 'inches'),
  templateLength: marked(figure('template-length', 'inches that the template reaches'), 'fixed', 'inches'),
  templateWidth: marked(figure('template-width', 'inches across the far end of the template'), 'fixed', 'inches'),
  hitRoll: roll('hit-roll', 'the D6 that a shot needs to hit'),
  hitFaces: marked(figure('hit-faces', 'how many of the highest faces of a hit roll must be told apart'), 'hidden'),
  firepower: veto('firepower', 'rolling Firepower dice'),
  rapidFire: figure('rapid-fire', 'Firepower dice whose hits the shot scores'),
  ammoSymbol: veto('ammo-symbol', "heeding a shot's Ammo symbols, without which each is a plain hit"),
  ammoCheck: roll('ammo-check', 'the D6 that keeps a weapon loaded, or reloads it'),
  backfire: event('backfire', 'the Ammo symbol shows; an amount of 1 takes the shooter Out of Action'),
  afterShot: event('after-shot', 'one shot is over'),
  afterShooting: event('after-shooting', 'an action that fired the weapon is over'),
  reloading: veto('reloading', 'reloading the weapon'),
  reloadCheck: veto('reload-check', 'the Ammo check of a reload, without which it succeeds'),

  charged: marked(
    event('charged', 'a charge has reached the bearer; an amount of 0 gives up its reaction attacks'),
    'ofFighter',
  ),
  chargeDice: marked(figure('charge-dice', 'attack dice added by a charge'), 'ofFighter'),
  meleeRoll: roll('melee-roll', 'the attack dice of close combat', true),
  parries: marked(figure('parries', 'hits that the weapon makes an attacker re-roll'), 'fixed'),
  parrying: marked(figure('parrying', 'the grade of the weapon: only one of that grade or more parries it'), 'fixed'),

  pinning: marked(event('pinning', 'a hit is about to pin the bearer; an amount of 0 stops it'), 'ofFighter'),
  beforeHits: event('before-hits', "an attack has hit a fighter; the amount adds to each hit's Damage"),
  strength: figure('strength', 'the Strength of a hit'),
  wounding: veto('wounding', 'rolling to wound, without which the hit wounds'),
  woundRoll: roll('wound-roll', 'the D6 that a hit needs to wound'),
  woundFaces: marked(
    figure('wound-faces', 'how many of the highest faces of the wound roll must be told apart'),
    'hidden',
  ),
  dodge: marked(figure('dodge', 'faces of a D6 on which the bearer dodges a wound'), 'ofFighter'),
  wounded: marked(
    event('wounded', 'an attack wounds the bearer, before the save; an amount of 0 cancels it'),
    'ofFighter',
  ),
  ap: figure('ap', 'the AP of a hit; lower is better'),
  saving: veto('saving', "the victim's save against the bearer's hit"),
  saveRoll: marked(roll('save-roll', "the D6 of the bearer's armour"), 'ofFighter'),
  saved: event('saved', "the victim has saved against the bearer's hit"),
  damage: figure('damage', 'the Damage of an unsaved wound'),
  damaged: marked(event('damaged', 'the bearer is about to take Damage, which is the amount'), 'ofFighter'),
  afterHits: event('after-hits', "an attack's hits on a fighter have been resolved"),

  i: marked(roll('initiative-test', 'the D6 of an Initiative test'), 'ofFighter'),
  ld: marked(roll('leadership-test', 'the 2D6 of a Leadership test'), 'ofFighter'),
  cl: marked(roll('cool-test', 'the 2D6 of a Cool test'), 'ofFighter'),
  wil: marked(roll('willpower-test', 'the 2D6 of a Willpower test'), 'ofFighter'),
  int: marked(roll('intelligence-test', 'the 2D6 of an Intelligence test'), 'ofFighter'),
  passengerRecovers: marked(
    event('passenger-recovers', 'the fighter carried must roll to recover; an amount of 0 says it has'),
    'hidden',
  ),
  bottleRoll: marked(figure('bottle-roll', "added to the bottle roll of the bearer's side"), 'ofFighter'),
};
