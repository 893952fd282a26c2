import { trait } from '../fighter.js';
import { hooks } from '../hooks.js';

export const melee = trait({
  id: 'melee',
  name: 'Melee',
  list: 'traits',
  summary: 'It is for close combat, and has the range E.',
});

export const sidearm = trait({
  id: 'sidearm',
  name: 'Sidearm',
  list: 'traits',
  summary: 'In close combat it makes one attack, with no accuracy, and rolls Firepower as a shot does.',
});

export const parry = trait({
  id: 'parry',
  name: 'Parry',
  list: 'traits',
  summary: 'An attacker re-rolls one hit for each such weapon, up to two.',
  attach: (to) => to.add(hooks.parries, 1),
});

export const backstab = trait({
  id: 'backstab',
  name: 'Backstab',
  list: 'traits',
  summary: 'It does nothing here, since fighters have no facing.',
  inert: true,
});
