import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.js';

test('docs/look-up/limits.md states each limit once, with its figure', () => {
  const page = readFileSync(new URL('../../docs/look-up/limits.md', import.meta.url), 'utf8');
  const stated = [...page.matchAll(/^\|.*\| ([\d,]+)( MB)? \| `(\w+)` \|$/gm)].map(([, figure, inMegabytes, name]) => [
    name,
    Number(figure.replaceAll(',', '')) * (inMegabytes ? 2 ** 20 : 1),
  ]);
  expect(stated.sort()).toEqual(Object.entries(LIMITS).sort());
});
