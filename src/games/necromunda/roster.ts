import type { RosterRules, RowText } from '../../engine/roster.js';

/** The Short and Long columns under one heading of a card. */
const shortAndLong = (names: string[], blankLong?: string) => ({
  parts: ['short', 'long'].map((band) => ({
    headings: names.flatMap((name) => [band, band[0]].flatMap((word) => [`${name} ${word}`, `${word} ${name}`])),
    blank: band === 'short' ? '-' : blankLong,
  })),
  join: ([short, long]: readonly string[]) => `${short} / ${long}`,
});

function amendFighter({ save = '', rank = '', 'blast-save': given }: RowText): RowText {
  // Flak armour is printed "6+ / 5+": the second save is against Blasts.
  const [, usual, blast] = /^(\d\+) ?\/ ?(\d\+)$/.exec(save) ?? [];
  return {
    ...(blast && !given && { save: usual, 'blast-save': blast }),
    ...(/^(ganger|juve|prospect|specialist|crew|brute|hanger.on)$/i.test(rank) && { rank: 'none' }),
  };
}

function amendWeapon({ range = '', traits = '', las }: RowText, name: string): RowText {
  return {
    // Its reach comes from Versatile, which is listed as not modelled.
    ...(/^e ?[/,] ?\d/i.test(range) && /versatile/i.test(traits) && { range: 'E' }),
    // Some cards leave the range to say it.
    ...(/^(- ?[/,] ?)?t$/i.test(range) && !/template/i.test(traits) && { traits: `${traits}, Template` }),
    ...(las === undefined && /\blas(gun|pistol|cannon)?\b/i.test(name.split('(')[0]) && { las: 'yes' }),
  };
}

export const roster: RosterRules = {
  fighter: { headings: { cost: ['creds'], wil: ['wp'] }, amend: amendFighter },
  weapon: {
    headings: { cost: ['creds'], ap: ['armour piercing', 'armor piercing'] },
    spread: { range: shortAndLong(['range', 'rng']), accuracy: shortAndLong(['accuracy', 'acc'], '-') },
    amend: amendWeapon,
  },
  traitNames: { sidearm: ['Pistol'] },
  categories: (names) => ({ rank: names.find((name) => /^(leader|champion)$/i.test(name)) }),
};
