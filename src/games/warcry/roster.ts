import { slug } from '../../core/names.js';
import type { RosterRules } from '../../engine/roster.js';

/** A catalogue's other categories are factions and the slots of a list. */
const RUNEMARKS = new Set(
  `agile ally beast berserker brute bulwark champion destroyer elite ferocious fly frenzied gargantuan hero icon-bearer
   leader minion monster mount mystic priest scout sentience terrifying thrall trapper warrior`.split(/\s+/),
);

export const roster: RosterRules = {
  fighter: {
    headings: { runemarks: ['keywords', 'runes'] },
    inPlay: (keys) => ({
      ...keys,
      runemarks: ['hero', 'mount'].filter((runemark) => (keys.runemarks as string[]).includes(runemark)),
    }),
  },
  weapon: {
    labels: ['runemark'],
    spread: {
      range: {
        parts: [
          { headings: ['min range', 'range min', 'minimum range', 'min rng'], blank: '0' },
          { headings: ['max range', 'range max', 'maximum range', 'max rng'] },
        ],
        join: ([least, most]) => (/^(0"?|-)$/.test(least) ? most : `${least}-${most}`),
      },
      damage: {
        parts: [
          { headings: ['hit damage', 'damage hit', 'dmg hit', 'hit dmg', 'hit'] },
          { headings: ['crit damage', 'critical damage', 'damage crit', 'dmg crit', 'crit dmg', 'crit', 'critical'] },
        ],
        join: (parts) => parts.join('/'),
      },
    },
  },
  factions: ['bladeborn', 'grand alliance'],
  categories: (names) => ({
    runemarks: names
      .map(slug)
      .filter((name) => RUNEMARKS.has(name))
      .join(', '),
  }),
};
