import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { findScenarios } from '../../src/scenario/load.js';
import { DUEL, folderWith } from './support.js';

const idsIn = (folder, ...inputs) => findScenarios(inputs.map((input) => join(folder, input))).map(({ id }) => id);

describe('findScenarios', () => {
  it('takes the scenarios of a folder in order, broken ones included', () => {
    const folder = folderWith({
      'b/deep/x.YML': DUEL,
      'b/heir.yaml': 'include: ../a.yaml',
      'a.yaml': DUEL,
      'broken.json': '{ "steps": [',
      'misspelt.yaml': DUEL.replace('steps', 'stpes'),
      'armoury.yaml': 'game: warcry\nweapons: {}',
      'notes.txt': DUEL,
      'out/results.json': '{ "format": 1 }',
      'out/chart.vl.json': '{ "mark": "bar" }',
      'node_modules/a.yaml': DUEL,
      '.git/a.yaml': DUEL,
    });
    symlinkSync(folder, join(folder, 'b/loop'), 'junction');
    expect(idsIn(folder, '.')).toEqual(['a', 'b/deep/x', 'b/heir', 'broken', 'misspelt']);
    expect(idsIn(folder, 'b/deep/x.YML', 'armoury.yaml', 'b/deep')).toEqual(['x', 'armoury']);
  });

  it('tells apart ids that would collide', () => {
    const folder = folderWith({
      'old/duel.yaml': DUEL,
      'new/Duel.yaml': DUEL,
      'both/x.yaml': DUEL,
      'both/x.json': DUEL,
    });
    expect(idsIn(folder, 'old', 'new/Duel.yaml')).toEqual(['old/duel', 'new/Duel']);
    expect(idsIn(folder, 'both')).toEqual(['x-json', 'x-yaml']);
  });

  it('reports every missing path and empty folder', () => {
    const folder = folderWith({ 'duel.yaml': DUEL, 'lib/armoury.yaml': 'weapons: {}' });
    expect(() => idsIn(folder, 'dule.yaml')).toThrow(InputError);
    expect(() => idsIn(folder, 'dule.yaml', 'lib')).toThrow(/no such file.*duel\.yaml"\?\n.*holds no scenario/);
  });
});
