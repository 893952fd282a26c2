import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { browserPath, firefoxPath, launchBrowser, launchFirefox } from '../support/browser.js';
import { slider, soon, visit } from '../support/visit.js';
import { COUNTERED } from '../support/workbench.js';

const BROWSERS = [
  ['Chromium', launchBrowser, browserPath],
  ['Firefox', launchFirefox, firefoxPath],
];

for (const [name, launch, path] of BROWSERS)
  describe.skipIf(!path)(`saving and drafts, in ${name}`, () => {
    test('keeps a draft through a reload, and does not save it over a file that has changed', async () => {
      const { page, figure, press, folder, onDisk } = await visit({ 'duel.yaml': COUNTERED }, 'duel.yaml', launch);
      await slider(page).press('ArrowRight');
      await soon(() => figure("The attacker's damage taken")).toBeCloseTo(96 / 36, 2);
      await page.reload();
      await soon(() => figure("The attacker's damage taken")).toBeCloseTo(96 / 36, 2);

      writeFileSync(join(folder, 'duel.yaml'), '# theirs');
      await press('Save');
      await page.getByText('Nothing was overwritten').waitFor();
      await press('Save the file');
      await page.getByText('duel-copy.yaml, saved').waitFor();
      expect(onDisk('duel.yaml')).toBe('# theirs');
      expect(onDisk('duel-copy.yaml')).toBe(`${COUNTERED}\nrules:\n  counter: { miss-damage: 3 }\n`);
    });

    test("starts afresh from a game's tile, beside a draft that can be discarded", async () => {
      const { page, press, text, done } = await visit({}, '.', launch);
      const start = () => page.getByRole('link', { name: 'Warcry', exact: true }).click();
      const home = () => page.getByRole('link', { name: 'Steelyard' }).click();
      await start();
      await slider(page).press('ArrowRight');
      await soon(text).toContain('miss-damage: 3');
      await home();
      await start();
      await done();
      expect(await text()).not.toContain('miss-damage: 3');
      await press('Run');
      await home();
      page.once('dialog', (dialog) => dialog.accept());
      await page.getByRole('button', { name: /^Discard/ }).click();
      await page.getByText('Unsaved drafts').waitFor({ state: 'detached' });
    });

    test('starts a game, edits its file with live odds, keeps that draft, and saves it', async () => {
      const { page, press, figure, onDisk } = await visit({}, '.', launch);
      await press('A game of your own');
      await press('Start the game');
      const rounds = () => figure('Rounds fought');
      // Only the second to act can fell the other in round 1, with three hits of four: 5 times in 16.
      await soon(rounds).toBeGreaterThan(1 + 11 / 16);
      await press('Game file');
      await page.locator('.cm-line', { hasText: 'rounds: 5' }).click();
      for (const key of ['End', 'Backspace', '1']) await page.keyboard.press(key);
      await soon(rounds).toBe(1);
      expect(onDisk('my-game.yaml')).toContain('rounds: 5');
      await page.reload();
      await soon(rounds).toBe(1);
      await press('Save');
      await page.getByText('my-game-duel.yaml, saved').waitFor();
      expect(onDisk('my-game.yaml')).toContain('rounds: 1');
    });
  });
