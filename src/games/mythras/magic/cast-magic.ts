import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import { fighterName, flag, optional, reactionName, weaponName, whole } from '../../../engine/fields.js';
import type { Act } from '../actions/action.js';
import { combatAction, enemyOf } from '../actions/action.js';
import type { Respond } from '../attack/sequence.js';
import { WALK } from '../movement/gait.js';
import { SPELL_CAST } from '../reactions/moments.js';
import { meanOf } from '../rolls/damage-dice.js';
import { type Weapon, weaponFor, weaponsFor } from '../weapon.js';
import { cannotCast, isHarmfulSpell, Spell, spellsCast } from './casting.js';
import { counterSpell } from './counter-spell.js';

const isSpell = (weapon: Weapon) => weapon.isSpell;

const shared = {
  weapon: optional(weaponName('The spell; by default the first listed')),
  hold: flag('Keep the finished spell, and do not release it'),
};

/** One Turn of casting. Without a `spell` to release, a finished one is held. */
function casting(weapon: Weapon, spell: Spell | undefined): Act {
  const { bearer: caster, index, keys } = weapon;
  const turnsDone = (state: State) => (state[caster.casting] === index ? state[caster.castingTurns] : 0);
  const isDue = (state: State) => turnsDone(state) + 1 >= keys.castingTime;
  return {
    weapon,
    label: `with ${weapon.name}`,
    targets: spell && caster.enemies,
    promise: () => meanOf(weapon.dice) / keys.castingTime,
    barred: (state, target) => (spell && isDue(state) ? spell.barred(state, target) : cannotCast(state, caster)),
    idle: (state, target) =>
      spell ? spell.barred(state, target) !== undefined : caster.heldSpell(state) !== undefined,
    perform(state, dice, target) {
      if (spell && isDue(state)) return spell.release(state, dice, target);
      state[caster.castingTurns] = Math.min(keys.castingTime, turnsDone(state) + 1);
      state[caster.casting] = index;
      state[caster.concentrated] = 1;
    },
  };
}

const knobs = {
  magicPointCost: whole('Magic Points for a roll that is neither critical nor fumbled', {
    default: 1,
    min: 0,
    max: 100,
  }),
};

export const castMagic = combatAction({
  id: 'cast-magic',
  name: 'Cast Magic',
  summary: 'Spend a Turn on a spell. Once it is finished, roll Magic and the target resists; or hold it for later.',
  type: 'proactive',
  gait: WALK,
  knobs,
  measures: [spellsCast],
  options: {
    ...shared,
    target: optional(fighterName('The enemy to cast it at')),
    reaction: reactionName,
    with: optional(weaponName('The spell that the target counters with')),
  },
  step({ actor, knobs, options, part }) {
    const weapon = weaponFor(actor, options.weapon, isSpell, 'spell');
    if (options.hold) return casting(weapon, undefined);
    if (!isHarmfulSpell(weapon)) throw new Forbidden(`${weapon.name} only counters, so cast it with "hold: true".`);
    const target = enemyOf(actor, options.target);
    if (options.reaction === 'none') return casting(weapon, new Spell(weapon, knobs.magicPointCost, () => {}));
    if (options.reaction !== counterSpell.id) throw new Forbidden('Only counter-spell answers a spell.', ['reaction']);
    const answer = counterSpell.scripted(target, options.with);
    const log = part(counterSpell.id);
    const respond: Respond = (state, dice) => {
      if (log.goesAhead(dice, answer.barred(state, actor))) answer.make(state, dice, actor);
    };
    return casting(weapon, new Spell(weapon, knobs.magicPointCost, respond));
  },

  lineOptions: shared,
  ways: [{ hold: true }],
  lines: ({ actor, knobs, options }) =>
    weaponsFor(actor, options.weapon, options.hold ? isSpell : isHarmfulSpell, 'spell').map((weapon) =>
      casting(weapon, options.hold ? undefined : chosenSpell(weapon, knobs.magicPointCost)),
    ),
});

function chosenSpell(weapon: Weapon, cost: number): Spell {
  const { world } = weapon.bearer;
  const menus = world.byFighter((target) => world.chooser.reactions(target, SPELL_CAST));
  return new Spell(weapon, cost, (state, dice, { index }) => void menus[index].react(state, dice, weapon.bearer));
}

/** Lets a held spell go, out of turn. */
export function releasing(weapon: Weapon): Act {
  const { bearer: caster } = weapon;
  const spell = chosenSpell(weapon, caster.world.knobs(castMagic, caster).magicPointCost);
  return {
    weapon,
    label: `with ${weapon.name}`,
    // It costs nothing, so it comes before any blow.
    promise: () => Number.MAX_VALUE,
    barred: (state, target) =>
      caster.heldSpell(state) === weapon ? spell.barred(state, target) : 'that spell is not held',
    perform: (state, dice, target) => spell.release(state, dice, target),
  };
}
