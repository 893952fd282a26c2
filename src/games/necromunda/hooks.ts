import { eventHook, figureHook, rollHook, vetoHook } from '../../engine/attachments.js';
import type { Fighter } from './fighter.js';

const figure = figureHook<Fighter>;
const roll = rollHook<Fighter>;
const event = eventHook<Fighter>;
const veto = vetoHook<Fighter>;

/** Where traits, skills and lasting effects attach. The other party is the target, or else the attacker. */
export const hooks = {
  m: figure('m', 'Movement'),
  ws: figure('ws', 'the number of Weapon Skill; lower is better'),
  bs: figure('bs', 'the number of Ballistic Skill; lower is better'),
  s: figure('s', "the fighter's Strength"),
  t: figure('t', 'Toughness'),
  a: figure('a', 'Attacks'),
  cover: figure('cover', 'the least cover that the bearer has: 1 is partial, 2 is full'),

  attacking: veto('attacking', 'shooting or fighting'),
  attacked: event('attacked', 'the bearer has finished an action in which it shot or fought'),
  shootingCost: figure('shooting-cost', 'steps from Simple to Basic to Double added to the cost of Shoot'),

  blastDiameter: figure('blast-diameter', 'inches across the marker that the shot places'),
  templateLength: figure('template-length', 'inches that the template reaches'),
  templateWidth: figure('template-width', 'inches across the far end of the template'),
  hitRoll: roll('hit-roll', 'the D6 that a shot needs to hit'),
  hitFaces: figure('hit-faces', 'how many of the highest faces of a hit roll must be told apart'),
  firepower: veto('firepower', 'rolling Firepower dice'),
  rapidFire: figure('rapid-fire', 'Firepower dice whose hits the shot scores'),
  ammoSymbol: veto('ammo-symbol', "heeding a shot's Ammo symbols, without which each is a plain hit"),
  ammoCheck: roll('ammo-check', 'the D6 that keeps a weapon loaded, or reloads it'),
  backfire: event('backfire', 'the Ammo symbol shows; an amount of 1 takes the shooter Out of Action'),
  afterShot: event('after-shot', 'one shot is over'),
  afterShooting: event('after-shooting', 'an action that fired the weapon is over'),
  reloading: veto('reloading', 'reloading the weapon'),
  reloadCheck: veto('reload-check', 'the Ammo check of a reload, without which it succeeds'),

  charged: event('charged', 'a charge has reached the bearer; an amount of 0 gives up its reaction attacks'),
  chargeDice: figure('charge-dice', 'attack dice added by a charge'),
  meleeRoll: roll('melee-roll', 'the attack dice of close combat', true),
  parries: figure('parries', 'hits that the weapon makes an attacker re-roll'),
  parrying: figure('parrying', 'the grade of the weapon: only one of that grade or more parries it'),

  pinning: event('pinning', 'a hit is about to pin the bearer; an amount of 0 stops it'),
  beforeHits: event('before-hits', "an attack has hit a fighter; the amount adds to each hit's Damage"),
  strength: figure('strength', 'the Strength of a hit'),
  wounding: veto('wounding', 'rolling to wound, without which the hit wounds'),
  woundRoll: roll('wound-roll', 'the D6 that a hit needs to wound'),
  woundFaces: figure('wound-faces', 'how many of the highest faces of the wound roll must be told apart'),
  dodge: figure('dodge', 'faces of a D6 on which the bearer dodges a wound'),
  wounded: event('wounded', 'an attack wounds the bearer, before the save; an amount of 0 cancels it'),
  ap: figure('ap', 'the AP of a hit; lower is better'),
  saving: veto('saving', "the victim's save against the bearer's hit"),
  saveRoll: roll('save-roll', "the D6 of the bearer's armour"),
  saved: event('saved', "the victim has saved against the bearer's hit"),
  damage: figure('damage', 'the Damage of an unsaved wound'),
  damaged: event('damaged', 'the bearer is about to take Damage, which is the amount'),
  afterHits: event('after-hits', "an attack's hits on a fighter have been resolved"),

  i: roll('initiative-test', 'the D6 of an Initiative test'),
  ld: roll('leadership-test', 'the 2D6 of a Leadership test'),
  cl: roll('cool-test', 'the 2D6 of a Cool test'),
  wil: roll('willpower-test', 'the 2D6 of a Willpower test'),
  int: roll('intelligence-test', 'the 2D6 of an Intelligence test'),
  passengerRecovers: event(
    'passenger-recovers',
    'the fighter carried must roll to recover; an amount of 0 says it has',
  ),
  bottleRoll: figure('bottle-roll', "added to the bottle roll of the bearer's side"),
};
