import type { HouseReference } from '../../engine/house/reference.js';
import type { Option } from '../protocol.js';
import type { Keys } from './json.js';

/** The keys that go with an effect's verb, and so are shown before they are written. */
export const COMPANIONS: Readonly<Record<string, readonly string[]>> = {
  modify: ['by', 'if', 'against'],
  'add-dice': ['by', 'if'],
  set: ['to', 'if'],
  reroll: ['faces', 'if'],
  forbid: ['if', 'against'],
  at: ['if'],
  inflict: ['on', 'if'],
};

/** What "Add an effect" offers. An effect is written in one way where it lasts, and in another where it is done at once. */
export function effectOptions(reference: HouseReference): Option[] {
  const [rolls, events] = [Object.keys(reference.rolls), Object.keys(reference.events)];
  const lasting = (label: string, hooks: readonly string[], effect: (hook: string) => Keys): Option[] => {
    const [value, ...others] = hooks
      .slice(0, 3)
      .flatMap((hook) => [effect(hook), { ...effect(hook), until: 'end-round' }]);
    return value ? [{ label, value, others }] : [];
  };
  // biome-ignore lint/suspicious/noThenProperty: it is a key of a scenario
  const atEvent = (at: string, effects: Keys[]): Keys => ({ at, then: effects });
  const immediate = (label: string, value: Keys, meaning?: string): Option => ({
    ...{ label, value, meaning },
    others: events.slice(0, 6).map((event) => atEvent(event, [value])),
  });
  const pools = rolls.filter((id) => reference.rolls[id].includes('add-dice'));
  const figures = Object.keys(reference.figures).filter((id) => !reference.figures[id].includes('only a constant'));
  return [
    ...lasting('add to a roll', rolls, (modify) => ({ modify, by: 1 })),
    ...lasting('re-roll', rolls, (reroll) => ({ reroll })),
    ...lasting('add dice', pools, (pool) => ({ 'add-dice': pool, by: 1 })),
    ...lasting('set the number that a roll needs', rolls, (set) => ({ set, to: 4 })),
    ...lasting(
      'add to a figure, such as damage',
      figures.toSorted((a, b) => +b.includes('damage') - +a.includes('damage')),
      (modify) => ({ modify, by: 1 }),
    ),
    ...lasting('forbid something', Object.keys(reference.vetoes), (forbid) => ({ forbid })),
    ...Object.entries(reference.effects).map(([id, meaning]) =>
      immediate(id.replaceAll('-', ' '), { [id]: 1 }, meaning),
    ),
    ...Object.keys(reference.conditions)
      .slice(0, 1)
      .map((inflict) => immediate('inflict a condition', { inflict })),
    ...lasting('do something at an event', events, (event) => atEvent(event, [])),
  ];
}
