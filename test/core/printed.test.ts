import { describe, expect, it } from 'vitest';
import { printedNumber } from '../../src/core/printed.js';

describe('printedNumber', () => {
  it.each([
    ['4+', 4],
    ['+1', 1],
    ['–1', -1],
    ['6”', 6],
    ["6''", 6],
    ['2.5 in', 2.5],
    ['-0', 0],
  ])('reads %s', (raw, value) => expect(printedNumber(raw)).toBe(value));

  it.each([
    ['1,000', '1000'],
    ['2,5', '2.5'],
    ['0,125', '0.125'],
    ['lots', undefined],
  ])('refuses %s, and suggests %s', (raw, suggestion) => {
    expect(() => printedNumber(raw)).toThrow(expect.objectContaining({ suggestion }));
  });
});
