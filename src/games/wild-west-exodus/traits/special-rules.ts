import { choice, disputed, distance, flag, printed, whole } from '../../../engine/fields.js';
import { rulesFor } from '../../../engine/rule.js';
import type { Unit } from '../fighter.js';
import type { UnitKeys } from '../fighter-keys.js';
import { hooks } from '../hooks.js';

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

export const quickAndTheDead = trait({
  id: 'the-quick-and-the-dead',
  name: 'The Quick and the Dead',
  aliases: ['Quick and the Dead'],
  list,
  summary: 'Once a round, unless it is Hunkered, a passed Quick Check cancels an attack and makes it Hunkered.',
});

export const mettle = trait({
  id: 'mettle',
  name: 'Mettle',
  list,
  summary: 'A failed Grit Check makes it Disordered in place of a Wound, unless it is already.',
});
export const tough = trait({
  id: 'tough',
  name: 'Tough',
  list,
  summary: 'A failed Grit Check makes it Stunned in place of a Wound, unless it is already.',
});
export const durable = trait({
  id: 'durable',
  name: 'Durable',
  list,
  summary: 'Piercing of -1 to -3 is one point milder against it.',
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
});

export const SPECIAL_RULES = [
  ...[skirmishers, trailfinders, experiencedUnit, untamed, massedStrike, massedFire],
  ...[quickAndTheDead, mettle, tough, durable, elite, sureFoot, shrouded, targetPriority],
];
