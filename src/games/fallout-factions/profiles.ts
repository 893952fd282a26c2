type Special = [s: number, p: number, e: number, c: number, i: number, a: number, l: number];

function model(special: Special, health: number, weapons: string[], ...perks: string[]) {
  const [strength, perception, endurance, charisma, intelligence, agility, luck] = special;
  return { strength, perception, endurance, charisma, intelligence, agility, luck, health, weapons, perks };
}

/** Figures are from community data, and printings vary. A crew chooses its weapons: each has one typical choice. */
export const profiles = {
  'Operators Boss': model([5, 6, 5, 5, 6, 5, 3], 3, ['Combat Rifle'], 'Natural Leader'),
  'Operators Made Man': model([4, 6, 4, 4, 5, 4, 2], 2, ['Combat Rifle']),
  'Operators Scavver': model([3, 4, 4, 4, 5, 3, 2], 1, ['Handmade Rifle']),
  'Operators Waster': model([3, 4, 3, 3, 3, 3, 1], 1, ['Pipe Rifle']),
  'Pack Top Dog': model([5, 4, 5, 5, 4, 5, 2], 2, ['Sledgehammer'], 'Sprint'),
  'Brotherhood Paladin': model([7, 5, 7, 6, 5, 4, 3], 4, ['Minigun'], 'Power Armor'),
  'Brotherhood Knight': model([6, 5, 6, 4, 4, 4, 2], 3, ['Laser Rifle'], 'Power Armor'),
  'Brotherhood Aspirant': model([4, 5, 4, 5, 4, 4, 2], 1, ['Laser Rifle']),
  'Super Mutant Brute': model([6, 5, 6, 5, 4, 5, 2], 2, ['Sledgehammer']),
  'Super Mutant Skirmisher': model([5, 4, 5, 4, 5, 4, 2], 1, ['Precision Pipe Rifle']),
  'Mutant Hound': model([4, 2, 4, 3, 3, 5, 1], 1, ['Claws and Jaws']),
  'Raider Veteran': model([4, 4, 4, 4, 4, 4, 2], 2, ['Hunting Rifle']),
  'Raider Scavver': model([3, 4, 3, 3, 3, 3, 2], 1, ['Sawn-off Shotgun']),
  'Raider Psycho': model([4, 3, 3, 3, 3, 4, 2], 1, ['Pipe Pistol', 'Machete']),
};

function melee(test: string, traits: string[], criticalEffect?: string) {
  return { type: 'melee', test, traits, ...(criticalEffect && { 'critical-effect': criticalEffect }) };
}

function ranged(type: string, range: number, test: string, traits: string[], criticalEffect?: string) {
  return { ...melee(test, traits, criticalEffect), type, range };
}

export const weapons = {
  'Handmade Rifle': ranged('rifle', 18, '4P', ['Fast'], 'Suppress (2)'),
  'Hunting Rifle': ranged('rifle', 22, '3P', ['Aim (+1)'], 'Pierce'),
  'Combat Rifle': ranged('rifle', 24, '4P', ['Fast'], 'Maim'),
  'Laser Rifle': ranged('rifle', 18, '4P', [], 'Ignite (1)'),
  'Pipe Rifle': ranged('rifle', 20, '3P', ['Aim (+1)'], 'Suppress (1)'),
  'Precision Pipe Rifle': ranged('rifle', 20, '3P', ['Aim (+2)'], 'Pierce'),
  "Marksman's Handmade Rifle": ranged('rifle', 30, '2P', ['Aim (+3)'], 'Suppress (3)'),
  Syringer: ranged('rifle', 16, '2P', ['Aim (+2)'], 'Poison (3)'),
  'Double-barreled Shotgun': ranged('rifle', 12, '3P', ['Storm (+2)'], 'Maim'),
  'Sawn-off Shotgun': ranged('rifle', 8, '4P', ['CQB', 'Storm (+2)'], 'Maim'),
  '10mm Pistol': ranged('pistol', 10, '3A', ['CQB', 'Fast']),
  'Pipe Pistol': ranged('pistol', 8, '4A', ['CQB']),
  Minigun: ranged('heavy', 14, '4S', ['Slow', 'Storm (+3)'], 'Pierce'),
  'Missile Launcher': ranged('heavy', 26, '5S', ['Area (3")', 'Slow'], 'Maim'),
  Flamer: ranged('heavy', 6, '4S', ['Area (2")', 'CQB'], 'Ignite (3)'),
  'Molotov Cocktails': ranged('grenade', 8, '2A', ['Area (2")', 'CQB'], 'Ignite (2)'),
  'Frag Grenades': ranged('grenade', 10, '3A', ['Area (1")', 'CQB'], 'Suppress (2)'),
  Sledgehammer: melee('4S', ['Unwieldy (5)', 'Wind Up'], 'Maim'),
  'Baseball Bat': melee('3S', ['Wind Up'], 'Suppress (1)'),
  'Claws and Jaws': melee('4S', ['Fast'], 'Suppress (1)'),
  'Hand Weapon': melee('3S', ['Fast']),
  Machete: melee('4S', [], 'Maim'),
  Ripper: melee('5S', ['Fast'], 'Maim'),
};
