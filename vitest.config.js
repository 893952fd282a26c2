import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const dist = fileURLToPath(new URL('dist/', import.meta.url)).replaceAll('\\', '/');
const LONG = 'test/**/*.long.test.ts';

export default defineConfig({
  // What a test imports from src/ is loaded from the build: it is the code that ships, and that worker threads run.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(?!workbench\/page\/)(?=.*\.js$)/, replacement: dist }] },
  test: {
    setupFiles: ['test/support/seed.ts'],
    server: { deps: { external: [new RegExp(`^${dist.replace(/[^\w/]/g, '\\$&')}`)] } },
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: [LONG] } },
      { extends: true, test: { name: 'long', include: [LONG] } },
    ],
  },
});
