import type { Slot, State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import type { Attacher } from '../../../engine/rules/attachments.js';
import { rulesFor } from '../../../engine/rules/rule.js';
import { choice, disputed, distance, flag, printed, whole } from '../../../language/fields.js';
import { underWay } from '../attack/under-way.js';
import type { Unit } from '../fighter.js';
import type { UnitKeys } from '../fighter-keys.js';
import { hooks } from '../hooks.js';
import { Check, valuedRoll } from '../rolls/check.js';

const { trait } = rulesFor<Unit>();
const list = 'special-rules';
const always = () => true;

export const skirmishers = trait({
  id: 'skirmishers',
  name: 'Skirmishers',
  list,
  summary: 'Its models may stand further apart.',
  knobs: { coherency: distance('The widest gap in its chain', { default: 4 }) },
});

/** The id `trailfinder` is that of the move, which has the knobs. */
export const trailfinders = trait({
  id: 'trailfinders',
  name: 'Trailfinder',
  list,
  summary: 'It may make the Trailfinder move before the first round.',
});

export const experiencedUnit = trait({
  id: 'experienced-unit',
  name: 'Experienced Unit',
  list,
  summary: 'A model may swap a weapon for a Special Issue one, and so may a second in a unit of full size.',
  knobs: {
    swaps: whole('Models that may swap', { default: 1, min: 0, max: 30 }),
    swapsAtMaximum: whole('The same, at full size', { default: 2, min: 0, max: 30 }),
    replaceMelee: flag('A melee weapon may be the one given up', true),
  },
});

const readKeywords = (text: string) =>
  text
    .toUpperCase()
    .split(',')
    .map((each) => each.trim())
    .filter((each) => each !== '' && each !== '-');

export const untamed = trait({
  id: 'untamed',
  name: 'Untamed',
  list,
  summary: 'It ignores Uneven Ground and re-rolls a failed Yeller Check, but will not join a Posse with certain units.',
  knobs: {
    ignoreUneven: flag('It ignores Uneven Ground', true),
    yellerReroll: flag('It re-rolls a failed Yeller Check', true),
    excludes: printed('The traits that its Posse may not have', ['TAINTED, AUTOMATA', 'HANDS'], readKeywords, {
      default: ['TAINTED', 'AUTOMATA'],
    }),
  },
});

const enabled = flag('The rule applies; without it each model attacks alone', true);

export const massedStrike = trait({
  id: 'massed-strike',
  name: 'Massed Strike',
  list,
  summary: 'In a Strike, the models with the first weapon make one attack with all their dice.',
  knobs: {
    enabled,
    quickReduces: disputed(flag('The Quick and the Dead only takes dice from it, as from Massed Fire')),
  },
});

export const massedFire = trait({
  id: 'massed-fire',
  name: 'Massed Fire',
  list,
  summary:
    'In a Shoot, the models with the first weapon make one attack with all their dice, which The Quick and the Dead only thins.',
  knobs: {
    enabled,
    firstModelFullRoa: flag("In Give 'Em Hell the first model keeps its RoA", true),
    quickValue: disputed(
      choice(
        'The dice that a passed Quick Check removes: its natural roll, its total, or its margin',
        ['die', 'total', 'margin'],
        { default: 'die' },
      ),
    ),
    hunkers: disputed(flag('That check also makes the target Hunkered')),
    minModels: whole('The fewest models whose attack is only thinned', { default: 2, min: 1, max: 30 }),
  },
});

const quickAndTheDead = trait({
  id: 'the-quick-and-the-dead',
  name: 'The Quick and the Dead',
  aliases: ['Quick and the Dead'],
  list,
  summary: 'Once a round, unless it is Hunkered, a passed Quick Check cancels an attack and makes it Hunkered.',
  attach(to): void {
    const unit = to.bearer;
    const { world } = unit;
    const { isOnlyThinned } = underWay(world);
    const thinning = world.later(() =>
      world.byFighter((attacker) =>
        attacker.has(massedFire) || attacker.has(massedStrike) ? world.knobs(massedFire, attacker) : undefined,
      ),
    );
    const valued = world.later(
      () => new Check(unit, 'Quick', unit.keys.quick, hooks.quickCheck, valuedRoll('Quick Check', unit.naturals)),
    );
    to.on(hooks.incoming, (state, dice, attacker, thrown) => {
      if (state[unit.hasDodged] || state[unit.hunkered]) return thrown;
      state[unit.hasDodged] = 1;
      const thins = state[isOnlyThinned] ? thinning.value[attacker.index] : undefined;
      const face = (thins ? valued.value : unit.quick).outcome(state, dice, attacker, 0, quickAndTheDead.name);
      if (face === 0) {
        if (thins) dice.story?.say('That fails.');
        return thrown;
      }
      const total = face + unit.quick.total(state, attacker, 0);
      const value = thins ? { die: face, total, margin: total - unit.target }[thins.quickValue] : thrown;
      const left = Math.max(0, thrown - Math.max(0, value));
      dice.story?.say(
        thins ? `That passes, and leaves ${left} of the attack's ${thrown} dice.` : 'The attack is cancelled.',
      );
      if (!thins || thins.hunkers) state[unit.hunkered] = 1;
      return left;
    });
  },
});

/** The unit takes a condition in place of a Wound, unless it has it already. */
function inPlaceOfWound(to: Attacher<Unit>, name: string, condition: Slot, waits = (_: State) => false): void {
  to.on(hooks.gritFailed, (state, dice, _attacker, wounds) => {
    if (wounds === 0 || state[condition] || waits(state)) return wounds;
    dice.story?.say(`${name} stops the Wound.`);
    state[condition] = 1;
    return 0;
  });
}

export const mettle = trait({
  id: 'mettle',
  name: 'Mettle',
  list,
  summary: 'A failed Grit Check makes it Disordered in place of a Wound, unless it is already.',
  attach: (to) => inPlaceOfWound(to, 'Mettle', to.bearer.disordered),
});
export const tough = trait({
  id: 'tough',
  name: 'Tough',
  list,
  summary: 'A failed Grit Check makes it Stunned in place of a Wound, unless it is already.',
  attach(to) {
    const { stunned, disordered } = to.bearer;
    // Mettle comes first, wherever the card prints it.
    const hasMettle = to.bearer.has(mettle);
    inPlaceOfWound(to, 'Tough', stunned, (state) => hasMettle && !state[disordered]);
  },
});
export const durable = trait({
  id: 'durable',
  name: 'Durable',
  list,
  summary: 'Piercing of -1 to -3 is one point milder against it.',
  attach: (to) =>
    to.on(hooks.pierced, (_state, dice, _attacker, prc) => {
      if (prc >= 0 || prc < -3) return prc;
      dice.story?.say(`Durable makes Piercing ${prc} count as ${prc + 1}.`);
      return prc + 1;
    }),
});
export const elite = trait({ id: 'elite', name: 'Elite', list, summary: 'It passes every Yeller Check.' });

export const sureFoot = trait({
  id: 'sure-foot',
  name: 'Sure Foot',
  list,
  summary: 'It ignores Uneven Ground, and re-rolls a failed Quick Check.',
  attach: (to) => to.reroll(hooks.quickCheck, { faces: 'failed', when: always }),
});

const isShrouded = ({ keys }: { keys: object }) => (keys as UnitKeys).specialRules.some(({ id }) => id === 'shrouded');

export const shrouded = trait({
  id: 'shrouded',
  name: 'Shrouded',
  list,
  summary: 'Aim Checks that hit it are re-rolled.',
  isInPlay: ({ fighters }) => fighters.some(isShrouded),
  attachToWeapons(to) {
    const hidden = to.bearer.world.setup.fighters.map(isShrouded);
    to.reroll(hooks.aimCheck, { faces: 'passed', when: (_, { index }) => hidden[index] });
  },
});

export const targetPriority = trait({
  id: 'target-priority',
  name: 'Target Priority',
  list,
  summary: 'From far off, it can be shot only if it is the nearest enemy unit.',
  knobs: { range: distance('Inches beyond which that holds', { default: 12 }) },
  attach: (to, _x, { range }) =>
    to.veto(hooks.shotAt, (state, shooter) => {
      const gap = shooter.gapTo(state, to.bearer) - TOLERANCE;
      const isSpared = gap > range && gap > shooter.gapTo(state, shooter.nearestEnemy(state) as Unit);
      return isSpared ? 'the target has Target Priority' : undefined;
    }),
});

export const SPECIAL_RULES = [
  ...[skirmishers, trailfinders, experiencedUnit, untamed, massedStrike, massedFire],
  ...[quickAndTheDead, mettle, tough, durable, elite, sureFoot, shrouded, targetPriority],
];
