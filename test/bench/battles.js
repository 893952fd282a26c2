import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { run } from '../../dist/index.js';

const here = new URL('.', import.meta.url);

async function seconds(file, trials) {
  const start = performance.now();
  await run(fileURLToPath(new URL(file, here)), { trials, threads: 1 });
  return (performance.now() - start) / 1000;
}

// The shorter run's time is taken off, which leaves out starting up and warming up.
for (const file of readdirSync(here).filter((name) => name.startsWith('ten-a-side-'))) {
  const rate = 100_000 / ((await seconds(file, 120_000)) - (await seconds(file, 20_000)));
  console.log(`${file}: ${Math.round(rate).toLocaleString('en')} battles a second on one thread`);
}
