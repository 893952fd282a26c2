import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { InputError } from '../../src/core/errors.js';
import { findScenarios, readScenario } from '../../src/scenario/load.js';
import { anywhere, lineEdits, oneOf, slips, treeEdits } from '../support/mutations.js';
import { resultOf } from '../support/simulate.js';
import { DUEL } from './support.js';

/** `MUTATIONS=100` makes a hundred times as many. */
const SCALE = Number(process.env.MUTATIONS ?? 1);
const timeout = 120_000 * SCALE;

const textsIn = (folder) =>
  findScenarios([fileURLToPath(new URL(`../../scenarios/${folder}`, import.meta.url))]).map(({ file }) =>
    readFileSync(file, 'utf8'),
  );
const some = (edit) => fc.array(edit, { minLength: 1, maxLength: 2 });
const edited = (start, edit) =>
  fc.tuple(start, some(edit)).map(([text, edits]) => edits.reduce((each, apply) => apply(each), text));

async function runsOrIsLocated(text) {
  let scenario: Awaited<ReturnType<typeof readScenario>>;
  try {
    scenario = await readScenario({ file: 'mutant.yaml', text });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.problems).not.toEqual([]);
    for (const { file, line, column, message } of error.problems) {
      expect(file, message).toBe('mutant.yaml');
      expect(line, message).toBeGreaterThanOrEqual(1);
      expect(line, message).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      expect(column, message).toBeGreaterThanOrEqual(1);
      expect(message).not.toMatch(/undefined|\[object|NaN/);
    }
    return;
  }
  // Best play takes seconds a case.
  if (/\bbest\b/.test(text)) return;
  const first = { ...scenario, cases: scenario.cases.slice(0, 1) };
  // Some faults, such as a division by a count of 0, show only in a trial.
  await resultOf(first, { method: 'monte-carlo', trials: 3 }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
}

const holds = (texts, runs) =>
  fc.assert(fc.asyncProperty(texts, runsOrIsLocated), { numRuns: runs * SCALE, endOnFailure: true });

const FOLDERS = ['dice', 'fallout-factions', 'house-rules', 'mythras', 'necromunda', 'warcry', 'wild-west-exodus'];

describe.each(FOLDERS)('a scenario from %s runs or is refused at a line', (folder) => {
  const texts = textsIn(folder);

  it('with its text mutated', { timeout }, () => {
    const typed = [
      ...' \n\t\r-:,.[]{}#&*!"\'|>?%@0919x',
      '999',
      '---\n',
      '<<: ',
      '&a ',
      '*a',
      '.inf',
      '.nan',
      '\ud800',
    ];
    return holds(edited(oneOf(texts), fc.oneof(slips(typed), lineEdits)), 25);
  });

  it('with its structure mutated', { timeout }, () => {
    const documents = texts.map((text) => JSON.stringify(parse(text, { merge: true })));
    const mutants = fc.tuple(oneOf(documents), anywhere, some(treeEdits)).map(([json, donor, edits]) => {
      const document = JSON.parse(json);
      for (const edit of edits) edit(document, JSON.parse(documents[donor % documents.length]));
      return stringify(document);
    });
    return holds(mutants, 25);
  });
});

const SIGNS = [...' ()+-*/,.<>=!0169', '99999999999', '1e999', '/0', 'min(', 'max(', 'constructor', '−', '😀'];

it('a mutated expression runs or is refused at a line', { timeout }, () => {
  const expressions = oneOf([
    'bob.damage-taken >= 4 and not ann.out-of-action',
    'max(ann.hits - 1, 0) * 2 + min(ann.crits, 3)',
    'floor(bob.damage-taken / 2) + ceil(0.5 * ann.hits)',
    'if(ann.crits > 0 or ann.hits == 4, -1, b.survivors)',
  ]);
  const uses = oneOf([
    (text) => `metrics: [{ name: m, of: ${text} }]`,
    (text) => `metrics: [{ name: m, of: ann.hits, given: ${text} }]`,
    (text) => `metrics: [{ name: m, of: ann.hits, per: ${text} }]`,
    (text) => `  - { repeat: 3, until: ${text}, steps: [{ action: end-round }] }`,
  ]);
  const mutants = edited(expressions, slips([...SIGNS, ' not ', ' and ', 'if(', 'ann.', 'battle.rounds']));
  return holds(
    fc.tuple(uses, mutants).map(([use, text]) => DUEL + use(JSON.stringify(text))),
    200,
  );
});

it('mutated dice notation rolls or is refused at a line', { timeout }, () => {
  const rolls = oneOf([
    '4d6kh3 + d%',
    '(d3)d6r<=2 - 4dF',
    '(shots)d6ro1>=(shots - 2)',
    'max(1, 2d10! / 2) * d66',
    '(hits)d8dl1<=5',
    'floor(3d20kl(hits) / 2)',
  ]);
  const mutants = edited(rolls, slips([...SIGNS, ...'d r ro kh dl % F 1000 100000 hits shots'.split(' ')]));
  const scenarioWith = (text) =>
    `game: dice\nvalues: { shots: 6 }\nrolls:\n  hits: 3d6>=4\n  mutant: ${JSON.stringify(text)}`;
  return holds(mutants.map(scenarioWith), 300);
});
