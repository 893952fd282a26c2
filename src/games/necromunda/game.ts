import type { Game } from '../../engine/game.js';
import { aim } from './actions/aim.js';
import { move, standUp, wait } from './actions/move.js';
import { reload } from './actions/reload.js';
import { shoot } from './actions/shoot.js';
import { sprayAndPray } from './actions/spray-and-pray.js';
import { scriptConventions } from './activation.js';
import { CORE_RULES } from './core-rules.js';
import { bottle } from './end-phase/bottle.js';
import { endRound } from './end-phase/end-round.js';
import { recovery } from './end-phase/recovery.js';
import { Fighter } from './fighter.js';
import { fighterKeys } from './fighter-keys.js';
import { hooks } from './hooks.js';
import { measures } from './measures.js';
import { profiles, weapons } from './profiles.js';
import { starter } from './starter.js';
import { grenade, limited, plentiful, rapidFire, scarce, singleShot, unstable, unwieldy } from './traits/ammunition.js';
import { blast } from './traits/blast.js';
import { blaze } from './traits/blaze.js';
import { knockback } from './traits/knockback.js';
import { dodge, ironWill, nervesOfSteel } from './traits/skills.js';
import { template } from './traits/template.js';
import { rending, shock } from './traits/wounding.js';
import { weaponKeys } from './weapon-keys.js';

export const necromunda: Game<Fighter> = {
  id: 'necromunda',
  name: 'Necromunda',
  fighterKeys,
  weaponKeys,
  costAliases: ['credits'],
  profiles,
  weapons,
  rules: [
    ...[...CORE_RULES, bottle, recovery],
    ...[aim, shoot, reload, sprayAndPray, move, standUp, wait, endRound],
    ...[rapidFire, plentiful, scarce, limited, singleShot, grenade, unstable, unwieldy],
    ...[blast, template, blaze, knockback, rending, shock],
    ...[dodge, nervesOfSteel, ironWill],
  ],
  hooks: Object.values(hooks),
  measures,
  defaultMeasures: { actor: ['hits', 'out-of-ammo'], target: ['out-of-action', 'seriously-injured', 'pinned'] },
  starter,
  muster: (entry, world) => new Fighter(entry, world),
  script: scriptConventions,
};
