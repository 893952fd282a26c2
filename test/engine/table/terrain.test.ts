import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Layout } from '../../../src/core/state.js';
import { Spot } from '../../../src/engine/table/spot.js';
import { FULL_COVER, OPEN, PARTIAL_COVER, Terrain } from '../../../src/engine/table/terrain.js';

function between(pieces, from, to, ignored = 0) {
  const layout = new Layout();
  const terrain = new Terrain(layout, pieces);
  const [one, other] = [from, to].map((point) => new Spot(layout, point));
  const state = layout.start();
  return {
    hidden: terrain.blocksSight(state, one, other),
    cover: terrain.cover(state, one, other, ignored),
    uneven: terrain.isUneven(state, ...from, ...to),
  };
}
const everything = { cover: PARTIAL_COVER, blocksSight: true, uneven: true };
const wall = { from: [5, -2], to: [5, 2], ...everything };
const wood = { at: [5, 0], radius: 2, ...everything };
const MET = { hidden: true, cover: PARTIAL_COVER, uneven: true };
const CLEAR = { hidden: false, cover: OPEN, uneven: false };

describe('a wall', () => {
  test.each([
    ['across it', [10, 0], MET],
    ['through its very end', [10, 4], MET],
    ['just past its end', [10, 4.1], CLEAR],
    ['that stops short', [4.9, 0], CLEAR],
    ['beside it', [0, 9], CLEAR],
  ])('and a line %s', (_, to, expected) => expect(between([wall], [0, 0], to)).toEqual(expected));

  test('close to the attacker is no cover', () => {
    expect(between([wall], [4.6, 0], [10, 0], 0.5).cover).toBe(OPEN);
    expect(between([wall], [10, 0], [4.6, 0], 0.5).cover).toBe(PARTIAL_COVER);
  });
});

describe('a round piece', () => {
  test('is met by a line through it, and not by one that grazes it', () => {
    expect(between([wood], [0, 1.9], [10, 1.9])).toEqual(MET);
    expect(between([wood], [0, 2], [10, 2])).toEqual(CLEAR);
  });

  test('covers whoever stands in it, who sees out and is seen', () => {
    expect(between([wood], [0, 0], [6, 0])).toEqual({ ...MET, hidden: false });
    expect(between([wood], [6, 0], [0, 0])).toEqual({ ...CLEAR, uneven: true });
  });
});

test('the best cover on the line counts, and a piece does only what it says', () => {
  const pieces = [
    { from: [3, -2], to: [3, 2], cover: FULL_COVER },
    { at: [5, 0], radius: 1, cover: PARTIAL_COVER },
  ];
  for (const each of [pieces, pieces.toReversed()])
    expect(between(each, [0, 0], [10, 0])).toEqual({ ...CLEAR, cover: FULL_COVER });
});

test('sight is mutual, and a wall blocks it when each line has its ends on both sides of the other', () => {
  const point = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));
  const side = ([x1, y1], [x2, y2], [x, y]) => Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
  fc.assert(
    fc.property(point, point, point, point, (from, to, one, other) => {
      const crossing =
        side(from, to, one) * side(from, to, other) < 0 && side(one, other, from) * side(one, other, to) <= 0;
      const pieces = [{ ...wall, from, to }];
      expect([between(pieces, one, other).hidden, between(pieces, other, one).hidden]).toEqual([crossing, crossing]);
    }),
    { numRuns: 500 },
  );
});
