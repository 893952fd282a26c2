import { Forbidden } from '../../../core/errors.js';
import { counted } from '../../../core/printed.js';
import type { WeaponEntry } from '../../../engine/rules/setup.js';
import type { Unit } from '../fighter.js';
import type { UnitKeys } from '../fighter-keys.js';
import { experiencedUnit, untamed } from '../traits/special-rules.js';
import { Weapon } from '../weapon.js';
import type { WeaponKeys } from '../weapon-keys.js';

// What makes a list illegal. Each refusal names the rule that forbids it.

/** The unit's weapons, each with the models that carry it once the swaps are made. */
export function armed(unit: Unit): Weapon[] {
  const { world, entry, keys, name } = unit;
  const swaps = keys.specialIssue;
  const refuse = (message: string, index: number) =>
    new Forbidden(`Special Issue: ${message}`, ['special-issue', index]);
  const carriers = new Map(entry.weapons.map((id) => [id, 2 ** keys.models - 1]));
  if (swaps.length > 0 && !unit.has(experiencedUnit))
    throw refuse(`${name} needs Experienced Unit to swap a weapon.`, 0);
  for (const [index, swap] of swaps.entries()) {
    const knobs = world.knobs(experiencedUnit, unit);
    const isFull = keys.models === keys.maxModels;
    const most = Math.min(keys.models, isFull ? knobs.swapsAtMaximum : knobs.swaps);
    const [gained, lost] = [swap.weapon, swap.replaces].map((id): WeaponEntry<WeaponKeys> => world.weaponEntry(id));
    if (index >= most)
      throw refuse(
        `Experienced Unit allows ${name} ${counted(most, 'swap')}${isFull ? '' : ' below its "max-models"'}.`,
        index,
      );
    if (gained.keys.specialIssueCost === undefined) throw refuse(`${gained.name} has no "special-issue-cost".`, index);
    if (!entry.weapons.includes(lost.id)) throw refuse(`${name} does not carry ${lost.name}.`, index);
    if (lost.keys.type === 'melee' && !knobs.replaceMelee)
      throw refuse(`${lost.name} is a melee weapon, which may not be replaced.`, index);
    const model = 1 << (keys.models - 1 - index);
    carriers.set(lost.id, (carriers.get(lost.id) as number) & ~model);
    carriers.set(gained.id, (carriers.get(gained.id) ?? 0) | model);
  }
  return [...carriers].map(([id, models]) => new Weapon(world.weaponEntry(id), models));
}

/** By model: its own cost, with its weapons' and its swap's. */
export function costsOf(unit: Unit): number[] {
  const { world, keys, weapons } = unit;
  return Array.from({ length: keys.models }, (_, model) => {
    const swap = keys.specialIssue[keys.models - 1 - model];
    const carried = weapons.filter(({ id, carriers }) => (carriers >> model) & 1 && id !== swap?.weapon);
    const swapCost = swap ? world.weaponEntry(swap.weapon).keys.specialIssueCost : 0;
    return unit.costWith(carried) + swapCost;
  });
}

export function requireSize({ keys: { models, maxModels = models, formation }, name }: Unit): void {
  if (models > maxModels)
    throw new Forbidden(`${name} has ${models} models, and its "max-models" is ${maxModels}.`, ['models']);
  if (formation.length > 0 && formation.length !== models)
    throw new Forbidden(`${name} has ${counted(models, 'model')}, but a formation of ${formation.length}.`, [
      'formation',
    ]);
}

export function requirePosse(unit: Unit): void {
  if (!unit.has(untamed)) return;
  const { world, entry, keys, name } = unit;
  const { excludes } = world.knobs(untamed, unit);
  for (const other of world.setup.fighters) {
    const { posse, traits } = other.keys as UnitKeys;
    const excluded = excludes.find((each) => traits.includes(each.toLowerCase()));
    if (excluded && other !== entry && other.side === entry.side && posse === keys.posse)
      throw new Forbidden(
        `${name} is Untamed, so it cannot share a Posse with ${other.name}, which is ${excluded}. Give one of them another "posse".`,
      );
  }
}
