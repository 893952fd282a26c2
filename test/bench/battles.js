import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { run } from '../../dist/index.js';

const here = new URL('.', import.meta.url);

async function seconds(file, tactics, trials) {
  const start = performance.now();
  await run(fileURLToPath(new URL(file, here)), { trials, threads: 1, set: [`battle.tactics=${tactics}`] });
  return (performance.now() - start) / 1000;
}

// The shorter run's time is taken off, which leaves out starting up and warming up.
for (const file of readdirSync(here).filter((name) => name.startsWith('ten-a-side-'))) {
  for (const tactics of ['plain', 'default']) {
    const rate = 100_000 / ((await seconds(file, tactics, 140_000)) - (await seconds(file, tactics, 40_000)));
    console.log(`${file}, ${tactics} tactics: ${Math.round(rate).toLocaleString('en')} battles a second on one thread`);
  }
}
