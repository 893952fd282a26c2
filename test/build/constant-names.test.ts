import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { constantNames } from '../../.ci/constant-names.js';

async function built(source) {
  const inMemory = { name: 'in-memory', resolveId: (id) => (id === 'entry' ? id : null), load: () => source };
  const plugins = [inMemory, constantNames(() => true)];
  const { output } = await build({ input: 'entry', platform: 'node', plugins, write: false });
  return output[0].code;
}

test('a module does the same with constant names, even where it calls a function above its place', async () => {
  const code = await built(`
    import { posix as paths } from 'node:path';
    let calls = 0;
    export const early = [...twice(nameOf('a/b'))];
    export class Card { size() { return calls; } }
    function nameOf(path) { calls++; return paths.basename(path); }
    function* twice(value) { yield value; yield value; }
    export async function later() { return nameOf('c/d'); }
    export { nameOf as fileName };
  `);
  expect(code).not.toMatch(/^(?:var|class|(?:async )?function)\b/m);
  const { early, Card, later, fileName } = await import(`data:text/javascript;base64,${btoa(code)}`);
  expect([early, await later(), new Card().size()]).toEqual([['b', 'b'], 'd', 2]);
  expect([Card.name, fileName.name]).toEqual(['Card', 'nameOf']);
});

test('an exported variable is refused, since others would see only its first value', async () => {
  await expect(built('export let round = 0; export const next = () => round++;')).rejects.toThrow(
    'round is exported, so it must be a const.',
  );
});
