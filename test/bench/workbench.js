import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { median } from 'simple-statistics';
import { launchBrowser } from '../support/browser.js';
import { here } from './timing.js';

const STUDIES = ['necromunda/spray-or-aim', 'warcry/price-of-counter', 'fallout-factions/area-on-a-crowd'];
const MOVES = 11;

/** In the page: the milliseconds from a move of a slider until the bars show figures that follow from it. */
async function moveSlider(by) {
  const slider = [...document.querySelectorAll('input[type=range]')].at(-1);
  const reaches = async (...states) => {
    while (!states.includes(document.querySelector('[data-state]').dataset.state))
      await new Promise((resolve) => setTimeout(resolve, 1));
  };
  const start = performance.now();
  slider.value = Number(slider.value) + by;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await reaches('starting', 'stale');
  await reaches('sharpening', 'done');
  return performance.now() - start;
}

export async function* firstAnswers() {
  const server = spawn(process.execPath, [here('../../dist/cli/main.js'), 'serve', here('.'), '--port', '0']);
  const url = String(await once(server.stdout, 'data')).trim();
  const browser = await launchBrowser();
  try {
    for (const study of STUDIES) {
      const page = await browser.newPage();
      await page.goto(`${url}#/example/${study}.yaml`);
      await page.waitForSelector('[data-state=done]');
      await page.getByRole('tab', { name: 'Weapons' }).click();
      const times = [];
      // Each move comes while the run of the one before is still going.
      for (let move = 0; move < MOVES; move++) {
        times.push(await page.evaluate(moveSlider, move % 2 ? -1 : 1));
        await page.waitForTimeout(300);
      }
      yield [study, `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`];
      await page.close();
    }
  } finally {
    await browser.close();
    server.kill();
  }
}
