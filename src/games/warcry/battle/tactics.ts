import { forObjectives } from '../../../engine/movement/moving.js';
import type { BattleRules } from '../../../engine/rules/battle.js';
import type { Fighter } from '../fighter.js';

const reacting = (when?: string) =>
  ['counter', 'take-cover', 'strike-them-down'].map((reaction) => ({ reaction, when }));

/** A Hero has one ability an activation, and a friend's striking first is worth more than an extra die. */
const pressing = [
  { action: 'inspiring-presence', when: 'target.engaged' },
  { action: 'onslaught', when: 'in-melee and actions-left >= 2' },
];

const lesserAbilities = [
  { action: 'respite', when: 'wounds-left * 2 <= wounds' },
  ...pressing,
  { action: 'rush', when: 'rush-helps' },
];

const [toObjective, stay] = forObjectives('move');

export const tactics: BattleRules<Fighter>['tactics'] = {
  simple: {
    summary: 'As never-react, but react when that is free, or when about to fall anyway.',
    lines: [...reacting('free or likely-to-fall'), 'never-react'],
  },
  plain: {
    summary: 'Attack the nearest enemy, or else move towards it. No abilities and no reactions.',
    lines: [toObjective, { action: 'attack' }, stay, { action: 'move' }],
  },
  'never-react': {
    summary: 'As plain, with each ability when it helps.',
    lines: [{ action: 'rampage' }, ...lesserAbilities, 'plain'],
  },
  'always-react': { summary: 'React at every chance.', lines: [...reacting(), 'never-react'] },
  'react-when-free': { summary: 'React only as a Heroic Reaction.', lines: [...reacting('free'), 'never-react'] },
  'react-when-doomed': {
    summary: 'React only when likely to fall before activating.',
    lines: [...reacting('likely-to-fall'), 'never-react'],
  },
  skirmish: {
    summary: 'As simple, but a fighter with a missile weapon leaves a melee, and backs away from one that is coming.',
    lines: [
      { action: 'disengage', when: 'has-missile and actions-left >= 2' },
      { action: 'move', away: true, when: 'has-missile and distance <= target.move + 1 and actions-left >= 2' },
      ...reacting('free or likely-to-fall'),
      // Its free move would take an archer back into the melee that it has just left.
      { action: 'rampage', when: 'not has-missile or actions-left >= 2' },
      ...lesserAbilities,
      'plain',
    ],
  },
  focus: {
    summary: 'As simple, but attack the weakest enemy in range.',
    lines: [
      ...reacting('free or likely-to-fall'),
      { action: 'rampage', target: 'weakest' },
      ...pressing,
      { action: 'attack', target: 'weakest' },
      'never-react',
    ],
  },
};
