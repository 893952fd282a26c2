import { Misread } from '../core/errors.js';
import { shown } from '../core/printed.js';
import { type Element, partsOf } from './xml.js';

/** All that a list of one fighter holds: the id of each entry, link, group and category, as often as it is taken. */
export type Taken = readonly string[];

/** A modifier, and the groups round it, whose conditions bind it too. */
type Guarded = readonly [modifier: Element, ...groups: Element[]];

const COMPARISONS: Readonly<Record<string, (count: number, value: number) => boolean>> = {
  atLeast: (count, value) => count >= value,
  atMost: (count, value) => count <= value,
  greaterThan: (count, value) => count > value,
  lessThan: (count, value) => count < value,
  equalTo: (count, value) => count === value,
  notEqualTo: (count, value) => count !== value,
  instanceOf: (count) => count > 0,
  notInstanceOf: (count) => count === 0,
};

const ARITHMETIC: Readonly<Record<string, (figure: number, by: number) => number>> = {
  increment: (figure, by) => figure + by,
  decrement: (figure, by) => figure - by,
  multiply: (figure, by) => figure * by,
  divide: (figure, by) => figure / by,
  floor: Math.max,
  ceil: Math.min,
};

export function modifiersOf(holders: readonly Element[], field: string | undefined, groups: Element[] = []): Guarded[] {
  return holders
    .flatMap((holder) => partsOf(holder, 'modifier', 'modifierGroup'))
    .flatMap((each): Guarded[] => {
      if (each.tag === 'modifierGroup') return modifiersOf([each], field, [...groups, each]);
      return each.attributes.field === field ? [[each, ...groups]] : [];
    });
}

/** A value after the holders' modifiers of its field. Throws a `Misread` if one applies and cannot be worked out. */
export function modified(start: string, field: string | undefined, holders: readonly Element[], taken: Taken): string {
  let value = start;
  for (const guarded of modifiersOf(holders, field)) {
    const times = timesOf(guarded, taken);
    if (times > 0) value = applied(value, guarded[0], times);
  }
  return value;
}

/** How often a modifier applies. */
export function timesOf(guarded: Guarded, taken: Taken): number {
  if (!guarded.every((each) => allHold(each, taken))) return 0;
  return guarded.reduce((times, each) => {
    const repeats = partsOf(each, 'repeat').map((repeat) => {
      const { value = '1', repeats = '1', roundUp } = repeat.attributes;
      return (
        Math[roundUp === 'true' ? 'ceil' : 'floor'](countOf(repeat, taken) / (Number(value) || 1)) * Number(repeats)
      );
    });
    return repeats.length > 0 ? times * repeats.reduce((sum, count) => sum + count) : times;
  }, 1);
}

const conditionsOf = (holder: Element) => partsOf(holder, 'condition', 'conditionGroup', 'localConditionGroup');

/** All that may stand in a modifier or a condition. Anything else might change when it applies. */
const KNOWN_PARTS = /^(conditions|conditionGroups|localConditionGroups|repeats|modifiers|modifierGroups|comment)$/;

function allHold(holder: Element, taken: Taken, quantifier: 'some' | 'every' = 'every'): boolean {
  const strange = holder.children.find(({ tag, children }) => !KNOWN_PARTS.test(tag) && children.length > 0);
  if (strange) throw new Misread(`A modifier has ${shown(strange.tag)}, which is not read.`);
  return conditionsOf(holder)[quantifier]((each) => holds(each, taken));
}

function holds(condition: Element, taken: Taken): boolean {
  const { type = '', value } = condition.attributes;
  const isGroup = condition.tag === 'conditionGroup';
  if (isGroup && ['and', 'or'].includes(type)) return allHold(condition, taken, type === 'or' ? 'some' : 'every');
  if (isGroup || !Object.hasOwn(COMPARISONS, type))
    throw new Misread(`A modifier has the condition ${shown(type)}, which is not read.`);
  // A local group counts those who meet its own conditions, and the list has one fighter.
  const count = condition.tag === 'localConditionGroup' ? Number(allHold(condition, taken)) : countOf(condition, taken);
  return COMPARISONS[type](count, Number(value));
}

/** "Any" in the scope of an entry or group counts what is picked in it, which is told by its own id. */
function countOf({ attributes: { field = 'selections', childId, scope, type } }: Element, taken: Taken): number {
  if (field !== 'selections' && !type?.endsWith('nstanceOf')) return 0;
  const sought = childId === 'any' ? scope : childId;
  return taken.filter((id) => id === sought).length;
}

function applied(value: string, { attributes }: Element, times: number): string {
  const { type = '', value: by = '', join = ' ', arg, position } = attributes;
  if (type === 'set') return by;
  if (type === 'append') return value + join + by;
  if (type === 'prepend') return by + join + value;
  if (type === 'replace' && arg) return value.replaceAll(arg, () => by);
  const figures = /-?\d+(\.\d+)?/;
  const isPlain = Object.hasOwn(ARITHMETIC, type) && position === undefined && Number.isFinite(Number(by));
  if (!isPlain || !figures.test(value))
    throw new Misread(`A modifier (${type} ${by}) changes ${shown(value)} in a way that is not read.`);
  const amount = type.endsWith('crement') ? Number(by) * times : Number(by);
  return value.replace(figures, (figure) => String(ARITHMETIC[type](Number(figure), amount)));
}

/** Whether a modifier of the field looks beyond the fighter, at the rest of a player's list. */
export function dependsOnList(field: string | undefined, holders: readonly Element[]): boolean {
  const looksOut = (each: Element): boolean =>
    ['force', 'roster'].includes(each.attributes.scope ?? '') || each.children.some(looksOut);
  const guards = modifiersOf(holders, field).flat();
  return guards.flatMap((each) => [...conditionsOf(each), ...partsOf(each, 'repeat')]).some(looksOut);
}
