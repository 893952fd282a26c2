type Special = [s: number, p: number, e: number, c: number, i: number, a: number, l: number];

function model(special: Special, health: number, ...perks: string[]) {
  const [strength, perception, endurance, charisma, intelligence, agility, luck] = special;
  return { strength, perception, endurance, charisma, intelligence, agility, luck, health, perks };
}

/** Figures are from community data, and printings vary. A crew chooses its weapons, so these carry none. */
export const profiles = {
  'Operators Boss': model([5, 6, 5, 5, 6, 5, 3], 3, 'Natural Leader'),
  'Operators Made Man': model([4, 6, 4, 4, 5, 4, 2], 2),
  'Operators Scavver': model([3, 4, 4, 4, 5, 3, 2], 1),
  'Operators Waster': model([3, 4, 3, 3, 3, 3, 1], 1),
  'Pack Top Dog': model([5, 4, 5, 5, 4, 5, 2], 2, 'Sprint'),
  'Brotherhood Knight': model([6, 5, 6, 4, 4, 4, 2], 3, 'Power Armor'),
};

function ranged(type: string, range: number, test: string, traits: string[], criticalEffect: string) {
  return { type, range, test, traits, 'critical-effect': criticalEffect };
}

export const weapons = {
  'Handmade Rifle': ranged('rifle', 18, '4P', ['Fast'], 'Suppress (2)'),
  'Hunting Rifle': ranged('rifle', 22, '3P', ['Aim (+1)'], 'Pierce'),
  'Double-barreled Shotgun': ranged('rifle', 12, '3P', ['Storm (+2)'], 'Maim'),
  Minigun: ranged('heavy', 14, '4S', ['Slow', 'Storm (+3)'], 'Pierce'),
  'Missile Launcher': ranged('heavy', 26, '5S', ['Area (3")', 'Slow'], 'Maim'),
  Flamer: ranged('heavy', 6, '4S', ['Area (2")', 'CQB'], 'Ignite (3)'),
  'Molotov Cocktails': ranged('grenade', 8, '2A', ['Area (2")', 'CQB'], 'Ignite (2)'),
  Sledgehammer: { type: 'melee', test: '4S', traits: ['Unwieldy (5)', 'Wind Up'], 'critical-effect': 'Maim' },
};
