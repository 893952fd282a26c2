import { eventHook, figureHook, vetoHook } from '../../engine/attachments.js';
import type { Fighter } from './fighter.js';
import type { Hit } from './hit.js';

/** Where traits and skills attach, in the order that a shot reaches them. The other party is the target unless said. */
export const hooks = {
  blastDiameter: figureHook<Fighter>('blast-diameter', 'inches across the marker that the shot places'),
  templateLength: figureHook<Fighter>('template-length', 'inches that the template reaches'),
  templateWidth: figureHook<Fighter>('template-width', 'inches across the far end of the template'),
  hitFaces: figureHook<Fighter>('hit-faces', 'how many of the highest faces of the hit roll must be told apart'),
  firepower: vetoHook<Fighter>('firepower', 'rolling Firepower dice'),
  rapidFire: figureHook<Fighter>('rapid-fire', 'Firepower dice whose hits the shot scores'),
  backfire: eventHook<Fighter>('backfire', 'the Ammo symbol shows; an amount of 1 takes the shooter Out of Action'),
  pinning: eventHook<Hit>('pinning', 'a hit is about to pin the bearer; an amount of 0 stops it'),
  beforeHits: eventHook<Fighter>('before-hits', "an attack has hit a fighter; the amount adds to each hit's Damage"),
  woundRoll: vetoHook<Fighter>('wound-roll', 'rolling to wound, without which the hit wounds'),
  woundFaces: figureHook<Fighter>('wound-faces', 'how many of the highest faces of the wound roll must be told apart'),
  woundDamage: figureHook<number>('wound-damage', 'Damage added to a wound, given the face that was rolled'),
  wounded: eventHook<Hit>('wounded', 'an attack wounds the bearer, before the save; an amount of 0 cancels it'),
  afterHits: eventHook<Fighter>('after-hits', "an attack's hits on a fighter have been resolved"),
  afterShot: eventHook<Fighter>('after-shot', 'a shot is over'),
  reloading: vetoHook<Fighter>('reloading', 'reloading the weapon'),
  reloadCheck: vetoHook<Fighter>('reload-check', 'the Ammo check of a reload, without which it succeeds'),
  bottleRoll: figureHook<Fighter>('bottle-roll', "added to the bottle roll of the bearer's side"),
};
