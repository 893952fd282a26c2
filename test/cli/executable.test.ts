import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.skipIf(process.platform === 'win32')('the built command runs by itself, as npx runs it', () => {
  expect(spawnSync('dist/cli/main.js', ['--help']).status).toBe(0);
});
