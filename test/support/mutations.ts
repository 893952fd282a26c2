import fc from 'fast-check';

/** Evenly spread. `fc.nat` favours its ends, which would leave the middle of a file alone. */
export const anywhere = fc.noBias(fc.nat(1e6));
export const oneOf = (items) => fc.noBias(fc.constantFrom(...items));
const pick = (items, at) => items[at % items.length];

/** Edits to a text: some characters typed over, or a stretch copied to another place. */
export function slips(typed) {
  const overtype = fc.tuple(anywhere, oneOf([0, 0, 1, 1, 2, 5, 20]), oneOf(['', ...typed])).map(
    ([at, cut, piece]) =>
      (text) =>
        splice(text, at, cut, piece),
  );
  const paste = fc.tuple(anywhere, anywhere, fc.nat(30)).map(
    ([at, from, length]) =>
      (text) =>
        splice(text, at, 0, text.slice(from % (text.length + 1)).slice(0, length)),
  );
  return fc.oneof({ arbitrary: overtype, weight: 3 }, { arbitrary: paste, weight: 1 });
}

function splice(text, at, cut, piece) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + piece + text.slice(start + cut);
}

const LINE_EDITS = [
  () => [],
  (line) => [line, line],
  (line) => [`  ${line}`],
  (line) => [line.slice(2)],
  (_, other) => [other],
  (line, other) => [line, other],
];

/** A line lost, doubled, indented wrongly or pasted from elsewhere. */
export const lineEdits = fc.tuple(anywhere, anywhere, oneOf(LINE_EDITS)).map(([at, from, edit]) => (text) => {
  const lines = text.split('\n');
  return lines.toSpliced(at % lines.length, 1, ...edit(pick(lines, at), pick(lines, from))).join('\n');
});

const ODD_NUMBERS = [0, 1, -1, 0.5, 1e-9, 99, 1001, 2 ** 31, 2 ** 53, 1e99, -1e99];
const ODD_WORDS = [
  '',
  ' ',
  '-',
  '.',
  '*',
  'a.b',
  '0',
  '7+',
  '1/0',
  'd6',
  '1000d6',
  'é',
  '😀',
  'all',
  'default',
  'best',
];
const INHERITED = ['constructor', '__proto__', 'toString', 'length'];
const ODD_SHAPES = [null, true, false, [], [[]], [null], [0, 0], [1, 2, 3], {}, { x: {} }, { from: 1, to: 3 }];
const ODD = [...ODD_NUMBERS, ...ODD_WORDS, ...INHERITED, ...ODD_SHAPES];

/** Every value of a document, as its holder and its key there. */
function slotsOf(holder) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [{ holder, key }, ...slotsOf(holder[key])]);
}

// Plain assignment to `__proto__` would not make a key.
const put = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value: structuredClone(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });
const remove = ({ holder, key }) => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]);
const valueAt = ({ holder, key }) => holder[key];

function rename(slot, key) {
  if (Array.isArray(slot.holder)) return;
  const value = valueAt(slot);
  remove(slot);
  put(slot.holder, key, value);
}

const TREE_EDITS = [
  (slot) => remove(slot),
  ({ holder, key }, _, at) => put(holder, key, pick(ODD, at)),
  ({ holder, key }, _, at) => put(holder, key, pick(typeof holder[key] === 'number' ? ODD_NUMBERS : ODD, at)),
  ({ holder, key }) => put(holder, key, [holder[key]]),
  ({ holder, key }, others, at) => put(holder, key, valueAt(pick(others, at))),
  (slot, others, at) => rename(slot, pick(others, at).key),
  (slot, _, at) => rename(slot, pick([...ODD_WORDS, ...INHERITED], at)),
  // A value that suits this key elsewhere gets past the first checks, and so reaches the later ones.
  ({ holder, key }, others, at) => {
    const namesakes = others.filter((other) => other.key === key);
    if (namesakes.length > 0) put(holder, key, valueAt(pick(namesakes, at)));
  },
  ({ holder }, others, at) => {
    const other = pick(others, at);
    put(holder, Array.isArray(holder) ? holder.length : other.key, valueAt(other));
  },
];

/** Edits to a parsed document, in place. They borrow keys and values from the donor. */
export const treeEdits = fc
  .tuple(anywhere, anywhere, oneOf(TREE_EDITS))
  .map(([at, from, edit]) => (document, donor) => {
    const slots = slotsOf(document);
    if (slots.length > 0) edit(pick(slots, at), slotsOf(donor), from);
  });
