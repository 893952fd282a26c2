// Opens, in a browser, the workbench of the package that is installed in the current folder, on a plug-in game.
import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchBrowser } from '../test/support/browser.js';

const flags = ['--port', '0', '--plugin', 'copied/quarterstaff/quarterstaff.ts'];
const server = spawn('node_modules/.bin/steelyard', ['serve', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
const browser = await launchBrowser();
try {
  const url = String(await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) })).trim();
  for (const key of ['example/warcry/price-of-counter.yaml', 'file/copied/quarterstaff/bridge.yaml']) {
    const page = await browser.newPage();
    await page.goto(`${url}#/${key}`);
    assert.match(await page.locator('.mean').first().innerText(), /\d/, `${key} shows no figure`);
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
