const CHARACTERISTICS = ['m', 'ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld', 'cl', 'wil', 'int'];

const card = (...figures: number[]) => Object.fromEntries(CHARACTERISTICS.map((key, i) => [key, figures[i]]));

/** Unarmed, unarmoured and with no cost. Flak armour is `save: 6, blast-save: 5`, mesh 5 and light carapace 4. */
export const profiles = {
  'Orlock Gunner': card(5, 4, 4, 3, 3, 1, 4, 1, 6, 7, 7, 7),
  'Orlock Greenhorn': card(6, 5, 5, 3, 3, 1, 3, 1, 7, 8, 8, 8),
  'Goliath Bruiser': card(4, 4, 4, 4, 4, 1, 4, 1, 8, 5, 9, 8),
  'Escher Queen': card(5, 3, 3, 3, 3, 2, 2, 3, 5, 5, 6, 7),
};

type Columns = number[] | number | string;

function weapon(
  range: Columns,
  accuracy: Columns,
  [strength, ap, damage, ammo]: (number | string)[],
  traits: string[],
  cost: number,
) {
  return { range, accuracy, strength, ap, damage, ...(ammo && { ammo }), traits, cost };
}

/** Range, accuracy, then Strength, AP, Damage and Ammo, then traits and credits. */
export const weapons = {
  Autogun: weapon([8, 24], [1, 0], [3, 0, 1, 4], ['Rapid Fire (1)'], 15),
  Lasgun: { ...weapon([18, 24], [1, 0], [3, 0, 1, 2], ['Plentiful'], 15), las: true },
  Boltgun: weapon([12, 24], [1, 0], [4, -1, 2, 6], ['Rapid Fire (1)'], 55),
  'Heavy stubber': weapon([20, 40], [0, -1], [4, -1, 1, 4], ['Rapid Fire (2)', 'Unwieldy'], 130),
  'Plasma gun, maximal': weapon([12, 24], [1, 0], [7, -2, 3, 5], ['Scarce', 'Unstable'], 100),
  Flamer: weapon('T', 0, [4, -1, 1, 5], ['Blaze', 'Template'], 140),
  'Frag grenade': weapon('Sx3', 0, [3, 0, 1, 4], ['Blast (3")', 'Grenade', 'Knockback'], 30),
  Laspistol: { ...weapon([8, 12], [1, 0], [3, 0, 1, 2], ['Plentiful', 'Sidearm'], 10), las: true },
  'Fighting knife': weapon('E', 0, ['S', -1, 1], ['Backstab', 'Melee'], 15),
  Axe: weapon('E', 0, ['S+1', 0, 1], ['Melee'], 10),
  Sword: weapon('E', 1, ['S', -1, 1], ['Melee', 'Parry'], 20),
  'Power sword': weapon('E', 0, ['S+1', -2, 1], ['Melee', 'Parry', 'Power'], 45),
};
