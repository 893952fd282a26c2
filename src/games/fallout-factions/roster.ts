import type { RosterRules } from '../../engine/roster.js';

export const roster: RosterRules = {
  fighter: {
    headings: {
      perception: ['per'],
      endurance: ['end'],
      charisma: ['cha'],
      intelligence: ['int'],
      agility: ['agi'],
      luck: ['luc', 'lck'],
      cost: ['caps', 'rating'],
    },
  },
  weapon: {
    headings: {
      range: ['effective range'],
      'critical-effect': ['critical effects', 'critical', 'crit', 'crit effect'],
      cost: ['caps', 'rating'],
    },
    amend({ type = '', range }) {
      // Cards print the range with the type: Rifle (18").
      const [, kind, reach] = /^(\w+) ?\((.+)\)$/.exec(type) ?? [];
      return kind && !range ? { type: kind, range: reach } : {};
    },
  },
};
