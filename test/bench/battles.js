import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { median } from 'simple-statistics';
import { rules, run } from '../../dist/index.js';

const here = new URL('.', import.meta.url);
const WARM_UP_SECONDS = 4;
const SECONDS = 24;

/** The battles done in each second of one long run. A shared machine's speed swings, so one figure would mislead. */
async function rates(file, tactics) {
  const stop = new AbortController();
  const each = [];
  let last;
  const onProgress = (done) => {
    const now = performance.now();
    last ??= { now, done };
    if (now - last.now < 1000) return;
    each.push(((done - last.done) * 1000) / (now - last.now));
    last = { now, done };
    if (each.length === SECONDS) stop.abort();
  };
  const options = { trials: 1e9, threads: 1, set: [`battle.tactics=${tactics}`], signal: stop.signal, onProgress };
  await run(fileURLToPath(new URL(file, here)), options).catch((error) => {
    if (!stop.signal.aborted) throw error;
  });
  return each.slice(WARM_UP_SECONDS);
}

const printed = (rate) => Math.round(rate).toLocaleString('en');
const [only = ''] = process.argv.slice(2);
for (const file of readdirSync(here).filter((name) => name.startsWith(`ten-a-side-${only}`))) {
  const { battle } = await rules(file.replace(/^ten-a-side-|\.yaml$/g, ''));
  for (const tactics of ['plain', 'default'].filter((name) => name in battle.tactics)) {
    const each = await rates(file, tactics);
    const figures = `best ${printed(Math.max(...each))}, median ${printed(median(each))}`;
    console.log(`${file}, ${tactics} tactics, battles a second on one thread: ${figures}`);
  }
}
