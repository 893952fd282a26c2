import { kebab } from '../../../core/names.js';
import type { Game } from '../../../engine/rules/game.js';
import type { CardColumns } from '../../../engine/rules/roster.js';
import type { FighterEntry, Keys, WeaponEntry } from '../../../engine/rules/setup.js';
import type { Fields } from '../../../language/fields.js';
import { Formula } from '../../../language/formula.js';

/** The numbers on a fighter's card and its weapons'. Of several weapons, each figure is the one furthest from 0. Dice count as their middle. */
export function characteristicsOf(
  game: Game,
  fighter: FighterEntry,
  weapons: readonly WeaponEntry[],
): Record<string, number> {
  const figures = new Map(
    numbersOf(game.roster?.inPlay?.(fighter.keys) ?? fighter.keys, game.fighterKeys, game.roster?.fighter),
  );
  figures.set('weapons', weapons.length);
  for (const { keys } of weapons) {
    for (const [key, value] of numbersOf(keys, game.weaponKeys, game.roster?.weapon)) {
      const name = `weapon ${key}`;
      if (Math.abs(value) >= Math.abs(figures.get(name) ?? 0)) figures.set(name, value);
    }
  }
  return Object.fromEntries(figures);
}

function numbersOf(keys: Keys, fields: Fields, columns: CardColumns | undefined): [string, number][] {
  return Object.entries(fields).flatMap(([key, { type, mayRoll, fields: inner }]): [string, number][] => {
    const [name, value] = [kebab(key), keys[key]];
    if (typeof value === 'number') return [[name, value]];
    if (typeof value === 'string' && (mayRoll || type === 'dice')) {
      const { least, most } = new Formula(name, value);
      return [[name, (least + most) / 2]];
    }
    if (inner && value)
      return numbersOf(value as Keys, inner, undefined).map(([part, each]) => [`${name} ${part}`, each]);
    if (type !== 'printed' || !Array.isArray(value)) return [];
    // A printed pair, such as 2/4, is named as a spreadsheet would head its two columns.
    const parts = columns?.spread?.[name]?.parts;
    return value.flatMap((part, index): [string, number][] =>
      typeof part === 'number' ? [[parts?.[index]?.headings[0] ?? `${name} ${index + 1}`, part]] : [],
    );
  });
}
