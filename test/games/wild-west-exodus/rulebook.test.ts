import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { kebab } from '../../../src/core/names.js';
import { wildWestExodus } from '../../../src/games/wild-west-exodus/game.js';
import { shipped } from '../../support/shipped.js';

const FOLDER = new URL('../../../scenarios/wild-west-exodus/', import.meta.url);
const read = (name) => parse(readFileSync(new URL(name, FOLDER), 'utf8'));
const page = readFileSync(new URL('../../../docs/games/wild-west-exodus.md', import.meta.url), 'utf8');

const fields = new Map(
  wildWestExodus.rules.flatMap(({ id, knobs }) =>
    Object.entries(knobs).map(([knob, field]) => [`${id}.${kebab(knob)}`, field]),
  ),
);
const listed = new Map(
  Object.entries(read('rulebook.yaml').rules).flatMap(([id, knobs]) =>
    Object.entries(knobs).map(([knob, value]) => [`${id}.${knob}`, value]),
  ),
);

test.each([...listed])('%s is at its default, and on the page', (knob, value) => {
  expect(value).toEqual(fields.get(knob).default);
  expect(page).toContain(`\`${knob}\``);
});

test('every disputed knob is listed', () => {
  const disputed = [...fields].filter(([, field]) => field.disputed).map(([knob]) => knob);
  expect([...listed.keys()]).toEqual(expect.arrayContaining(disputed));
});

test.each(readdirSync(FOLDER).filter((name) => name !== 'rulebook.yaml'))('%s includes the file', (name) => {
  expect(read(name).include).toContain('rulebook.yaml');
});

test('knobs at their defaults draw no warning where they are not used', () => {
  const scenarios = shipped.filter(({ game }) => game === wildWestExodus);
  expect(scenarios).not.toEqual([]);
  expect(scenarios.flatMap(({ warnings }) => warnings)).toEqual([]);
});
