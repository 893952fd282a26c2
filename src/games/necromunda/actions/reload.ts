import { weaponName } from '../../../engine/fields.js';
import { action } from '../fighter.js';
import { hooks } from '../hooks.js';

export const reload = action({
  id: 'reload',
  name: 'Reload',
  summary: 'Pass an Ammo check to refill a weapon that is Out of Ammo, unless it has jammed or overheated.',
  cost: 'Simple',
  options: { weapon: weaponName('The weapon to reload') },

  compile({ world, actor, options }) {
    const weapon = actor.weapon(options.weapon);
    const attached = world.attached(actor, weapon);
    const reloading = attached.veto(hooks.reloading);
    const check = attached.veto(hooks.reloadCheck);
    return {
      barred(state) {
        const reason = actor.notActiveOrPinned(state);
        if (reason !== undefined) return reason;
        if (!state[weapon.outOfAmmo]) return 'the weapon is loaded';
        return weapon.ruined(state) ?? reloading.reason(state, actor);
      },
      perform(state, dice) {
        const excused = check.reason(state, actor);
        if (excused !== undefined) dice.story?.say(`No Ammo check is needed: ${excused}.`);
        if (excused !== undefined || weapon.failedAmmoChecks(dice, 1) === 0) state[weapon.outOfAmmo] = 0;
      },
    };
  },
});
