import type { Adder, Change, Choice, Control, Json, Option, Ways } from './protocol.js';

// The change that each choice of a menu stands for. The page sends these, and the tests try them all.

export function adding({ address, sets, removes, name: usual }: Adder, option: Option, typed = ''): Ways {
  const name = (option.name ?? usual) && (typed.trim() || (option.name ?? usual));
  const ways = [option.value, ...(option.others ?? [])].map((value): Change[] => [
    ...(removes ? [{ op: 'remove' as const, address: removes }] : []),
    sets ? { op: 'set', address, value } : { op: 'add', address, value, name },
    ...(option.with ?? []),
  ]);
  return { op: 'try', ways };
}

/** For a list of traits, weapons or the like. */
export function listing({ address }: Control, items: readonly Json[], { value, x }: Choice): Ways {
  const numbers = x ? [...new Set([1, 2, 3, 4].map((each) => Math.min(x.max, Math.max(each, x.min))))] : [undefined];
  const ways = numbers.map((each): Change[] => [
    { op: 'set', address, value: [...items, each === undefined ? value : `${value} (${each})`] },
  ]);
  return { op: 'try', ways };
}
