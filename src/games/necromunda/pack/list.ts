import type { Fighter } from '../fighter.js';
import { bayonet, fixBayonets, makeRoomForBayonet } from './bayonet.js';
import { braceCharge } from './brace-charge.js';
import { drop, kidnap, rescue } from './carrying.js';
import { concentrate } from './concentrate.js';
import { drag } from './drag.js';
import { evasiveAction } from './evasive-action.js';
import { overcharge } from './overcharge.js';
import { pressCheck } from './press-check.js';
import { primeGrenade } from './prime-grenade.js';
import { rallyCry } from './rally-cry.js';
import { makeRoomForShiv, scroungeShiv } from './scrounge-shiv.js';
import { setFire } from './set-fire.js';
import { sprayAndPray } from './spray-and-pray.js';
import { tackleCharge } from './tackle-charge.js';
import { taunt } from './taunt.js';
import { makeRoomForThrows, pickUp, throwWeapon } from './throw-weapon.js';

/** Set Fire comes before Taunt, which is their order in the End phase. */
export const PACK = [
  ...[sprayAndPray, pressCheck, primeGrenade, setFire, overcharge, throwWeapon, pickUp],
  ...[taunt, rallyCry, concentrate, evasiveAction, drag, rescue, kidnap, drop],
  ...[tackleCharge, braceCharge, fixBayonets, scroungeShiv, bayonet],
];

/** Adds to a fighter's card, not yet held, every weapon that the pack could give it. */
export function makeRoomForPack(fighter: Fighter): void {
  makeRoomForThrows(fighter);
  makeRoomForBayonet(fighter);
  makeRoomForShiv(fighter);
}
