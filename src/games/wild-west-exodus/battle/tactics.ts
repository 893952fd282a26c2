import type { BattleRules } from '../../../engine/battle/rules.js';
import type { Unit } from '../unit.js';

const opening = [{ reaction: 'give-em-hell' }, { action: 'trailfinder' }, { action: 'strike', when: 'engaged' }];
const shooting = [{ action: 'shoot' }, { action: 'strike' }, { action: 'walk' }];

export const tactics: BattleRules<Unit>['tactics'] = {
  default: {
    summary:
      'Strike if Engaged; Charge if that promises more than shooting; else Shoot, or Walk closer. Spare points buy Focus or a Fan.',
    lines: [...opening, { action: 'charge', when: 'melee-pays' }, ...shooting, { action: 'charge' }],
  },
  plain: {
    summary: 'Strike, Shoot, Charge or Walk, with no Focus, Fan, reaction or Trailfinder move.',
    lines: [
      { action: 'strike', focus: false, when: 'engaged' },
      { action: 'shoot', focus: false, fan: false },
      { action: 'charge', focus: false },
      { action: 'walk', focus: false },
    ],
  },
  'hold-back': { summary: 'As default, but never Charge.', lines: [...opening, ...shooting] },
  rush: {
    summary: 'Charge when it can, and otherwise close in before it Shoots.',
    lines: [
      { action: 'trailfinder', 'stop-at': 0 },
      ...opening,
      { action: 'charge' },
      { action: 'walk', 'stop-at': 0, when: 'actions-left > 1' },
      ...shooting,
    ],
  },
  'weakest-first': {
    summary: 'As default, but Shoot the unit with the fewest models.',
    lines: [...opening, { action: 'charge', when: 'melee-pays' }, { action: 'shoot', target: 'weakest' }, 'default'],
  },
};
