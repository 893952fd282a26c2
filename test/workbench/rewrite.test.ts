import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { rewrite } from '../../src/workbench/forms/rewrite.js';

const TEXT = `# head
title: Old   # about the title
fighters:
  # the first
  a: { side: a,  at: [0, 0] } # stays
  b:
    side: b
steps:
  # opening
  - { action: aim } # one
  - { action: shoot } # two
`;

const changed = (change, text = TEXT) => {
  const value = parse(text);
  change(value);
  return rewrite(text, value);
};

test.each([
  ['a value', (file) => file.fighters.a.at.splice(0, 1, 7), ['[0, 0]', '[7, 0]']],
  ['words that need quotes', (file) => Object.assign(file, { title: 'a: #b' }), ['Old', '"a: #b"']],
  ['words that look like a number', (file) => Object.assign(file, { title: '12' }), ['Old', '"12"']],
  ['a key in brackets', (file) => Object.assign(file.fighters.a, { move: 5 }), ['[0, 0] }', '[0, 0], move: 5 }']],
  ['a key in a block', (file) => Object.assign(file.fighters.b, { move: 5 }), ['side: b\n', 'side: b\n    move: 5\n']],
  ['a removed item', (file) => file.steps.pop(), ['  - { action: shoot } # two\n', '']],
])('changes only the text of %s', (_, change, [before, after]) => {
  expect(changed(change)).toBe(TEXT.replace(before, after));
});

test('two steps that change places take their comments with them', () => {
  expect(changed((file) => file.steps.reverse())).toContain(
    'steps:\n  - { action: shoot } # two\n  # opening\n  - { action: aim } # one\n',
  );
});

test('a change to an anchored value leaves its aliases saying what they said', () => {
  const text = 'a: &card { move: 4 }\nb: *card\n';
  expect(parse(changed((file) => Object.assign(file, { a: { move: 5 } }), text))).toEqual({
    a: { move: 5 },
    b: { move: 4 },
  });
});

const words = fc.oneof(
  fc.constantFrom('aim', 'true', '4+', '1.5', 'a: b', '# no', '- x', '[', 'null', ' pad ', "it's", '20"', '*a', 'é'),
  fc.string({ unit: 'grapheme-ascii', minLength: 1, maxLength: 6 }),
);
const key = fc.constantFrom('a', 'b', 'rules.x', 'two words', 'c: d', 'é', '#');
const { keys } = fc.letrec((tie) => ({
  keys: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 4, noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.integer(),
    words,
    fc.boolean(),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('keys'),
  ),
}));

test('whatever a text said, and in whatever style, it ends up saying just what is wanted', () => {
  const styles = fc.constantFrom(
    (value) => stringify(value),
    (value) => stringify(value, { indent: 4, indentSeq: false }),
    (value) => stringify(value, { collectionStyle: 'flow', lineWidth: 30 }),
  );
  fc.assert(
    fc.property(keys, keys, styles, (before, wanted, write) => {
      const text = rewrite(`# kept\n\n${write(before)}`, wanted);
      expect(parse(text)).toEqual(wanted);
      expect(text).toMatch(/^# kept\n/);
    }),
    { numRuns: 300 },
  );
});

test('a JSON file stays JSON', () => {
  fc.assert(
    fc.property(keys, keys, (before, wanted) => {
      expect(JSON.parse(rewrite(JSON.stringify(before, null, 2), wanted))).toEqual(wanted);
    }),
  );
});
