const weapon = (range: number | string, attacks: number, strength: number, damage: string) => ({
  range,
  attacks,
  strength,
  damage,
});

/** Warcry's weapons have no names of their own, so these are ours. Figures are those of November 2025. */
export const weapons = {
  'Runner blades': weapon(1, 3, 3, '1/3'),
  'Legionary hammer': weapon(1, 3, 3, '1/4'),
  Skypike: weapon(2, 3, 4, '2/5'),
  'Sawtooth blade': weapon(1, 4, 4, '2/4'),
  'Dominar warhammer': weapon(1, 4, 5, '2/5'),
  'Storm gladius': weapon(1, 3, 4, '1/4'),
  'Skybolt bow': weapon('3-20', 3, 4, '2/4'),
  'Ensorcelled weapon': weapon(1, 4, 4, '2/4'),
  'Breacher fists': weapon(1, 3, 6, '4/8'),
};

export const profiles = {
  'Plains-runner': { points: 55, move: 5, toughness: 3, wounds: 8, weapons: ['Runner blades'] },
  'Iron Legionary': { points: 75, move: 4, toughness: 5, wounds: 12, weapons: ['Legionary hammer'] },
  'Arkanaut Privateer': { points: 75, move: 3, toughness: 3, wounds: 12, weapons: ['Skypike'] },
  Preytaker: { points: 100, move: 4, toughness: 4, wounds: 10, weapons: ['Sawtooth blade'] },
  Dominar: {
    points: 170,
    move: 4,
    toughness: 4,
    wounds: 22,
    runemarks: ['hero', 'brute'],
    weapons: ['Dominar warhammer'],
  },
  Judicator: { points: 200, move: 4, toughness: 5, wounds: 20, weapons: ['Storm gladius', 'Skybolt bow'] },
  'Chaos Knight': {
    points: 205,
    move: 10,
    toughness: 6,
    wounds: 22,
    runemarks: ['mount'],
    weapons: ['Ensorcelled weapon'],
  },
  'Ogor Breacher': {
    points: 220,
    move: 4,
    toughness: 5,
    wounds: 30,
    runemarks: ['destroyer'],
    weapons: ['Breacher fists'],
  },
};
