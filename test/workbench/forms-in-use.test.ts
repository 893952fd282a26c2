import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Unsaved } from '../../src/jobs/inputs.js';
import { readForms } from '../../src/workbench/forms/reading.js';

const DUEL = `game: warcry
fighters:
  ann: { profile: iron-legionary, side: a }
  bob: { profile: iron-legionary, side: b, at: [1, 0] }
  cy: { profile: iron-legionary, side: b, at: [1, 5] }
steps:
  - { id: blow, actor: ann, action: attack, weapon: legionary-hammer, target: bob }
metrics: [bob.damage-taken]
`;
const VARIANTS = 'variants:\n  plain: {}\n  counter: { steps.blow.reaction: counter }\n';

const read = (text, changes, variant?) => readForms(new Unsaved(join(tmpdir(), 'duel.yaml'), text), variant, changes);
const remove = (...address) => ({ op: 'remove', address });
const set = (path, value) => ({ op: 'set', address: path.split('.'), value });

it('turns one variant into a battle, and back', async () => {
  const fought = await read(DUEL + VARIANTS, [remove('steps'), set('battle', {})], 'counter');
  expect(fought.problems).toEqual([]);
  expect(fought.text).toContain('counter: { steps: null, battle: {} }');
  const steps = [{ actor: 'ann', action: 'wait' }];
  expect((await read(fought.text, [remove('battle'), set('steps', steps)], 'counter')).problems).toEqual([]);
});
