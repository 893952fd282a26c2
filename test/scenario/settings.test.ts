import { describe, expect, it } from 'vitest';
import { Misread } from '../../src/core/errors.js';
import { readGameName, readTrials } from '../../src/scenario/settings.js';

describe('readGameName', () => {
  it('takes any letter case or spacing', () => {
    expect(['Fallout: Factions', ' WARCRY '].map(readGameName)).toEqual(['fallout-factions', 'warcry']);
  });

  it.each([
    ['necromunder', 'necromunda'],
    ['fallout', 'fallout-factions'],
    ['constructor', undefined],
  ])('answers %s with the near miss', (typed, suggestion) => {
    expect(() => readGameName(typed)).toThrow(expect.objectContaining({ suggestion }));
  });
});

describe('readTrials', () => {
  it.each([
    ['10m', 1e7],
    ['1e7', 1e7],
    ['100K', 1e5],
    ['1.1k', 1100],
    ['1,000,000', 1e6],
    ['1_000', 1000],
    ['100 003', 100_003],
    [1, 1],
  ])('reads %s', (raw, trials) => expect(readTrials(raw)).toBe(trials));

  it.each([0, -5, 1.5, '1.000', '1,5', '1e99', 'many', '', null, Number.NaN])('refuses %s', (raw) => {
    expect(() => readTrials(raw)).toThrow(Misread);
  });
});
