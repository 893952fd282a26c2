import type { RosterRules } from '../../engine/roster.js';

export const roster: RosterRules = {
  fighter: {
    headings: {
      'special-rules': ['rules', 'common rules', 'abilities'],
      models: ['unit size', 'number'],
      traits: ['keywords'],
    },
  },
  weapon: {
    headings: { critical: ['crit', 'critical qualities'], rof: ['rate of attack', 'rate of fire'] },
    // A card lists melee and ranged weapons apart, and a spreadsheet may show it only by the range.
    amend: ({ type, rng = '' }) => (type ? {} : { type: Number.parseFloat(rng) > 2 ? 'ranged' : 'melee' }),
  },
};
