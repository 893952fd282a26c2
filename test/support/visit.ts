import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { browserPath, firefoxPath, launchBrowser } from './browser.js';
import { hears, killedAfterTest, workplace } from './cli.js';

for (const [name, path] of Object.entries({ Chromium: browserPath, Firefox: firefoxPath })) {
  if (!path && process.env.STEELYARD_REQUIRE_BROWSER)
    throw new Error(`The browser tests need ${name}, which is not installed.`);
  if (!path) process.stderr.write(`Some browser tests were skipped: ${name} is not installed.\n`);
}

export const soon = (look) => expect.poll(look, { timeout: 60_000 });
export const slider = (page) => page.locator('[data-path="rules.counter.miss-damage"] input[type=range]');

/** Starts `steelyard serve` among these files, and opens its page. */
export async function visit(files, file = '.', launch = launchBrowser) {
  const place = workplace(files);
  const { child } = place.start(['serve', file, '--port', '0', '--threads', '2']);
  const [url] = /http:\S+/.exec(await hears(killedAfterTest(child), /http:\S+\n/));
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().includes(new URL(url).host) || faults.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  const cell = (row, column) => page.locator(`[data-case="${row}"] .${column}`).innerText();
  return {
    ...place,
    url,
    page,
    cell,
    figure: async (row, column = 'mean') => Number.parseFloat(await cell(row, column)),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    pick: async (menu, label) => {
      await page.getByLabel(menu, { exact: true }).selectOption({ label });
      await page.getByRole('button', { name: 'Add', exact: true }).click();
    },
    tab: (name) => page.getByRole('tab', { name }).click(),
    text: () => page.locator('.cm-content').innerText(),
    done: () => page.waitForSelector('[data-state=done]', { timeout: Number(process.env.TT ?? 60_000) }),
    onDisk: (name) => readFileSync(join(place.folder, name), 'utf8'),
  };
}
