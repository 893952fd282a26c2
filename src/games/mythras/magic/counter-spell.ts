import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import { WALK } from '../movement/gait.js';
import { SPELL_CAST } from '../reactions/moments.js';
import type { Reaction } from '../reactions/reaction.js';
import { reaction } from '../reactions/reaction.js';
import { succeeded } from '../rolls/check.js';
import { counterTrait } from '../traits/list.js';
import type { Weapon } from '../weapon.js';
import { castMagic } from './cast-magic.js';
import { cannotCast, counteredIn, rollMagic, spellsCast } from './casting.js';
import { holdMagic } from './hold-magic.js';

export const counterSpell: Reaction = reaction({
  id: 'counter-spell',
  name: 'Counter Spell',
  summary: 'A successful Magic roll cancels a spell. It needs a Counter spell that is held, or takes one Turn to cast.',
  trigger: SPELL_CAST,
  gait: WALK,
  with: 'The Counter spell; by default any',
  answer(fighter, named) {
    const { world } = fighter;
    if (named && !named.has(counterTrait)) throw new Forbidden(`${named.name} is not a Counter spell.`, ['with']);
    const counters = named ? [named] : fighter.weapons.filter((each) => each.has(counterTrait));
    if (counters.length === 0) return undefined;
    const hasQuick = counters.some(({ keys }) => keys.castingTime === 1);
    const { counterCost } = world.knobs(holdMagic, fighter);
    const { magicPointCost } = world.knobs(castMagic, fighter);
    const [countered, cast] = [counteredIn(world), spellsCast.of(fighter)];
    const isHeld = (state: State) => counters.includes(fighter.heldSpell(state) as Weapon);
    return {
      points: (state) => (isHeld(state) ? counterCost : 1),
      barred: (state) =>
        cannotCast(state, fighter) ?? (hasQuick || isHeld(state) ? undefined : 'no Counter spell is ready'),
      make(state, dice, caster) {
        if (isHeld(state)) fighter.endSpell(state);
        if (!succeeded(rollMagic(state, dice, fighter, caster, magicPointCost))) return;
        dice.story?.say('The spell is countered.');
        state[countered] = 1;
        state[cast]++;
      },
    };
  },
});
