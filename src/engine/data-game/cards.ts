import { Misread } from '../../core/errors.js';
import { kebab } from '../../core/names.js';
import { once } from '../../core/once.js';
import { isDash } from '../../core/printed.js';
import type { State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import { type Field, type Fields, flag, number, orDice, traits, whole } from '../../language/fields.js';
import { keywords } from '../../language/keywords.js';
import { type Figure, figureHook, type Hook } from '../rules/attachments.js';
import type { Card } from '../rules/combatant.js';
import type { GameSheet, KeyEntry } from '../rules/game-sheet.js';
import type { HouseKit } from '../rules/house-kit.js';
import { coreRule } from '../rules/rule.js';
import type { Unit } from './unit.js';

/** The keys of a fighter that say how much it starts with. They are plain numbers, settled before the first trial. */
function sizeKeys({ health, budget, resources }: Pick<GameSheet, 'health' | 'budget' | 'resources'>): string[] {
  const sizes = ['models', health, ...Object.values(budget), ...Object.values(resources)];
  return sizes.filter((size) => typeof size === 'string');
}

export function fieldOf({ type, meaning, default: usual, ...range }: KeyEntry, isSize = false): Field {
  if (type === 'flag') return flag(meaning, usual as boolean);
  const plain = (type === 'whole' ? whole : number)(meaning, range);
  const field = type === 'whole' && !isSize ? orDice(plain) : plain;
  const read: Field['read'] = (raw, names) => {
    if (isDash(raw) && range.dash === undefined)
      throw new Misread(
        'The game does not say what a dash means here. Leave it blank, or give this key a "dash" in the game.',
      );
    return field.read(raw, names);
  };
  return { ...field, default: usual, read };
}

/** A game's cards. Every number on them is a figure that rules can change, and is read as it stands at the time. */
export function cardsOf(sheet: GameSheet) {
  const sizes = sizeKeys(sheet);
  const fieldsOf = (keys: GameSheet['fighter'], fixed: readonly string[]): Fields => ({
    ...Object.fromEntries(Object.entries(keys).map(([key, each]) => [key, fieldOf(each, fixed.includes(key))])),
    traits: traits('Traits, as printed', 'traits'),
    keywords: keywords('Keywords, which rules can ask about', { active: sheet.keywords, notFrom: ['traits'] }),
  });
  const hooksFor = (keys: GameSheet['fighter'], prefix: string, fixed: readonly string[]) =>
    Object.entries(keys)
      .filter(([key, { type }]) => type !== 'flag' && !fixed.includes(key))
      .map(([key, { type, meaning }]) => ({
        key,
        hook: { ...figureHook<Unit>(prefix + kebab(key), meaning), ofFighter: !prefix, inches: type === 'distance' },
      }));
  const [ofFighters, ofWeapons] = [hooksFor(sheet.fighter, '', sizes), hooksFor(sheet.weapon, 'weapon.', [])];

  const changes = once((_: Card): Record<string, Figure<Unit>> => ({}));
  const now = (state: State, card: Card, key: string, other: Unit): number | string => {
    const [printed, change] = [card.entry.keys[key], changes(card)[key].of(state, other)];
    if (typeof printed === 'number') return printed + change;
    return change === 0 ? printed : `(${printed})${change > 0 ? '+' : ''}${change}`;
  };
  const rule = coreRule({
    id: 'cards',
    name: 'Cards',
    summary: 'Rules read the numbers of a card with every change that holds. Dice on a card are rolled each time.',
    isInPlay: () => true,
    prepare(world) {
      for (const unit of world.fighters as readonly Unit[]) {
        for (const { key, hook } of ofFighters) changes(unit)[key] = world.attached(unit).figure(hook);
        for (const weapon of unit.weapons)
          for (const { key, hook } of ofWeapons) changes(weapon)[key] = world.attached(unit, weapon).figure(hook);
      }
    },
  });
  const kit: Pick<HouseKit<Unit>, 'figure' | 'weaponValues'> = {
    figure(_world, name) {
      const { key } = ofFighters.find(({ hook }) => hook.id === name) ?? {};
      return key === undefined ? undefined : (state, unit, other) => now(state, unit, key, other);
    },
    weaponValues: Object.fromEntries(
      ofWeapons.map(({ key, hook: { meaning } }) => [
        kebab(key),
        { meaning, of: (state: State, weapon: Any, target: Unit) => now(state, weapon, key, target) },
      ]),
    ),
  };
  const hooks: Hook[] = [...ofFighters, ...ofWeapons].map(({ hook }) => hook);
  return { fighterKeys: fieldsOf(sheet.fighter, sizes), weaponKeys: fieldsOf(sheet.weapon, []), hooks, rule, kit };
}
