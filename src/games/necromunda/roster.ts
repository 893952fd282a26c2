import type { RosterRules, RowText } from '../../engine/rules/roster.js';

/** The Short and Long columns under one heading of a card. */
const shortAndLong = (names: string[], blankLong?: string) => ({
  parts: ['short', 'long'].map((band) => ({
    headings: names.flatMap((name) => [band, band[0]].flatMap((word) => [`${name} ${word}`, `${word} ${name}`])),
    blank: band === 'short' ? '-' : blankLong,
  })),
  join: ([short, long]: readonly string[]) => `${short} / ${long}`,
});

function amendFighter({ save = '', rank = '', skills = '', 'blast-save': given }: RowText): RowText {
  // Flak armour is printed "6+ / 5+", or named beside a bare 6+: the second save is against Blasts.
  const isFlak = /\bflak armou?r\b/i.test(skills);
  const [, usual, blast] = /^(\d\+) ?\/ ?(\d\+)$/.exec(isFlak && /^6\+?$/.test(save) ? '6+ / 5+' : save) ?? [];
  const others = skills.replace(/[^,]*\b(flak|mesh|carapace) armou?r\b[^,]*/gi, '');
  return {
    // A catalogue lists armour among a fighter's rules, though its save already tells it.
    ...(/\d/.test(save) && (!isFlak || (blast ?? given)) && others !== skills && { skills: others }),
    ...(blast && !given && { save: usual, 'blast-save': blast }),
    ...(/^(ganger|juve|prospect|specialist|crew|brute|hanger.on)$/i.test(rank) && { rank: 'none' }),
  };
}

function amendWeapon({ range = '', traits = '', ammo, las }: RowText, name: string): RowText {
  const implied = [
    // Some cards leave the range to say it.
    /^(- ?[/,] ?)?t$/i.test(range) && !/template/i.test(traits) && 'Template',
    // Not even a bonus to its Ammo check reloads it. Limited, Single Shot and Grenade see to that already.
    ammo === '*' && !/scarce|limited|single.?shot|grenade/i.test(traits) && 'Scarce',
  ].filter(Boolean);
  return {
    // Its reach comes from Versatile, which is listed as not modelled.
    ...(/^e ?[/,] ?\d/i.test(range) && /versatile/i.test(traits) && { range: 'E' }),
    ...(implied.length > 0 && { traits: [traits.replace(/^\[|\]$|'/g, ''), ...implied].join(', ') }),
    ...(!las && /\blas(gun|pistol|cannon)?\b/i.test(name.split('(')[0]) && { las: 'yes' }),
  };
}

export const roster: RosterRules = {
  unit: 'inches',
  fighter: { headings: { cost: ['creds'], wil: ['wp'] }, amend: amendFighter },
  weapon: {
    headings: { cost: ['creds'], ap: ['armour piercing', 'armor piercing'] },
    spread: { range: shortAndLong(['range', 'rng']), accuracy: shortAndLong(['accuracy', 'acc'], '-') },
    amend: amendWeapon,
  },
  traitNames: { sidearm: ['Pistol'] },
  categories: (names) => ({
    rank: names.map((name) => /^(?:gang )?(leader|champion)s?$/i.exec(name)?.[1]).find(Boolean),
  }),
};
