import { optional, weaponName } from '../../../language/fields.js';
import { AmmoCheck } from '../attack/shooting/firepower.js';
import { hooks } from '../hooks.js';
import { action, weaponsThat } from './action.js';

export const anyWeapon = { weapon: optional(weaponName('The weapon; by default, the most promising')) };

export const reload = action({
  id: 'reload',
  name: 'Reload',
  summary: 'Pass an Ammo check to refill a weapon that is Out of Ammo, unless it has jammed or overheated.',
  cost: 'simple',
  from: 'active-or-pinned',
  recovers: true,
  options: { weapon: weaponName('The weapon to reload') },
  lineOptions: anyWeapon,

  plays: ({ world, actor, options }) =>
    weaponsThat(
      actor,
      options.weapon,
      ({ melee, name }) => melee && `${name} is a Melee weapon, with nothing to reload.`,
    ).map((weapon) => {
      const attached = world.attached(actor, weapon);
      const reloading = attached.veto(hooks.reloading);
      const checking = attached.veto(hooks.reloadCheck);
      const check = new AmmoCheck(weapon);
      return {
        weapon,
        unable(state) {
          if (!state[weapon.outOfAmmo]) return weapon.notHeld(state) ?? 'the weapon is loaded';
          return weapon.cannotUse(state) ?? weapon.ruined(state) ?? reloading.reason(state, actor);
        },
        perform(state, dice) {
          const excused = checking.reason(state, actor);
          if (excused !== undefined) dice.story?.say(`No Ammo check is needed: ${excused}.`);
          if (excused !== undefined || check.failures(state, dice, 1) === 0) state[weapon.outOfAmmo] = 0;
        },
      };
    }),
});
