import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launchFile } from '../../src/workbench/launch.js';
import { browserPath } from '../support/browser.js';
import { slider, soon, visit } from '../support/visit.js';
import { COUNTERED } from '../support/workbench.js';

describe.skipIf(!browserPath)("a designer's visit", () => {
  test('gets in by the launch file, which no other account can read, and not without the token', async () => {
    const { url, page, done } = await visit({ 'study.yaml': COUNTERED }, 'study.yaml');
    await done();
    await page.reload();
    await done();
    const other = await page.context().browser().newPage();
    await other.goto(new URL(url).origin);
    expect(await other.locator('body').innerText()).toContain('Open the whole address');
    const file = launchFile(url);
    onTestFinished(() => rmSync(dirname(file), { recursive: true }));
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
    await other.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    await other.waitForSelector('[data-state=done]', { timeout: 60_000 });
  });

  test('opens an example, changes a knob, mends a mistake, saves, and gets the same from the command line', async () => {
    const { page, cell, figure, press, text, done, onDisk, steelyard } = await visit({});
    await page.getByRole('searchbox').fill('Counter cost');
    await page.getByRole('link', { name: 'What does Counter cost an attacker?' }).click();

    // Twice, two dice give a 1 in 11 of 36 rolls, for 3 damage, and only other misses in 21, for 2.
    const row = "flat Counter, sawtooth blade's attacks = 2";
    await done();
    expect(await figure(row)).toBeCloseTo((2 * (11 * 3 + 21 * 2)) / 36, 2);

    await press('Pin as baseline');
    await slider(page).press('ArrowRight');
    await soon(() => figure(row)).toBeCloseTo((2 * 32 * 3) / 36, 1);
    await done();
    expect(await figure(row, 'since')).toBeCloseTo((2 * 21) / 36, 2);
    expect(await cell(row, 'since')).toContain('±');
    expect(await text()).toContain('counter: { miss-damage: 3 }');
    await page.getByRole('tab', { name: 'Fighters' }).click();
    await page.getByLabel('Name', { exact: true }).fill('raider');
    await page.keyboard.press('Enter');
    await soon(text).toContain('of: raider.damage-taken');
    await soon(() => figure(row, 'since')).toBeCloseTo((2 * 21) / 36, 2);
    await press('Undo');
    await press('Unpin');

    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.insertText('trails: 20000');
    const alert = page.getByRole('alert');
    await soon(() => alert.innerText()).toMatch(/Line 36.*"trails".*trials/s);
    await soon(() => page.locator('.cm-line:has(.cm-lintRange-error)').innerText()).toContain('trails');
    await page.keyboard.press('Shift+Home');
    await page.keyboard.insertText('trials: 20000');
    await page.getByText('Done: 20,000 trials').first().waitFor();
    expect(await alert.count()).toBe(0);

    await press('Save');
    await page.getByLabel('File name').fill('mine');
    await press('Save the file');
    await page.getByText('mine.yaml, saved').waitFor();
    expect(onDisk('mine.yaml')).toContain('[2, 3, 4, 6] # it has 4');

    await press('Download');
    const [download] = await Promise.all([page.waitForEvent('download'), press('results.json')]);
    const { stdout } = await steelyard('run', 'mine.yaml', '--json', '--threads', '1');
    const { cases } = JSON.parse(stdout).scenarios[0];
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).scenarios[0].cases).toEqual(cases);
    expect(await figure(row)).toBeCloseTo(cases[0].metrics['damage to the attacker'].mean, 2);
  });

  test('tunes a number, sweeps it, reads a trial, and drags a fighter', async () => {
    const title = 'title: <img src=x onerror=fail()>\n';
    const { page, figure, press, tab, text, done } = await visit({ 'duel.yaml': title + COUNTERED }, 'duel.yaml');
    await done();
    expect(await page.locator('h1').innerText()).toBe('<img src=x onerror=fail()>');

    await tab('Tune');
    await page.getByLabel('Number to vary').selectOption('rules.counter.miss-damage');
    await page.getByLabel('Target').fill(String(54 / 36));
    await press('Find the value');
    await page.getByRole('button', { name: 'Set it to 1' }).waitFor();
    await slider(page).press('ArrowRight');
    await page.getByRole('button', { name: 'Set it to 1' }).waitFor({ state: 'detached' });
    await press('Undo');
    await press('Set it to 1');
    await soon(() => slider(page).inputValue()).toBe('1');

    await tab('Odds');
    await press('Sweep miss damage');
    await soon(() => figure("counter's miss damage = 2")).toBeCloseTo(75 / 36, 2);
    await done();
    await page.locator('figure:not(.stale) .role-mark > [aria-label*="damage = 2:"]').click();
    await soon(() => page.getByRole('dialog').innerText()).toContain('miss-damage = 2');
    await page.keyboard.press('Escape');
    await page.locator('.track button').first().press('Enter');
    await soon(() => page.locator('.told').innerText()).toContain('defender reacts with Counter');
    await page.keyboard.press('Escape');

    await tab('Fighters');
    const [attacker, defender] = await Promise.all(
      [0, 1].map((index) => page.locator('.fighter circle').nth(index).boundingBox()),
    );
    const [x, y, inch] = [defender.x + defender.width / 2, defender.y + defender.height / 2, defender.x - attacker.x];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 2 * inch, y, { steps: 4 });
    await page.mouse.up();
    await soon(text).toContain('side: b, at: [3, 0]');
  });

  test('offers no sweep while one variant is edited, since it would reach them all', async () => {
    const file = `${COUNTERED}variants: { plain: {}, other: {} }\nsweep: { rules.counter.one-damage: [2, 3] }\n`;
    const { page, done } = await visit({ 'duel.yaml': file }, 'duel.yaml');
    await done();
    const sweeps = page.getByRole('button', { name: /^(Sweep|Stop sweeping) / });
    expect(await sweeps.count()).toBeGreaterThan(1);
    await page.getByLabel('Editing').selectOption({ label: 'only "other"' });
    await page.getByText('2, 3, in every variant').waitFor();
    expect(await sweeps.count()).toBe(0);
  });

  test('loses no work to a second tab, a double click, a drag or a change on disk', async () => {
    const duel = `${COUNTERED.replace(/ {2}- \{ actor.*\n/, '$&$&')}include: [more.yaml]\n`;
    const files = { 'duel.yaml': duel, 'more.yaml': 'rules: { counter: { miss-damage: 2 } }\n' };
    const { page, url, figure, press, tab, text, done, folder, onDisk } = await visit(files, 'duel.yaml');
    await done();
    writeFileSync(join(folder, 'more.yaml'), 'rules: { counter: { miss-damage: 3 } }\n');
    await soon(() => figure("The attacker's damage taken")).toBeCloseTo((2 * 96) / 36, 1);

    await tab('Fighters');
    const { x, y } = await page.locator('.fighter circle').nth(1).boundingBox();
    await page.mouse.move(x + 4, y + 4);
    await page.mouse.down();
    for (const by of [40, 80]) {
      const before = await text();
      await page.mouse.move(x + by, y + 4);
      await soon(text).not.toBe(before);
      // Longer than the pause that ends a run of typing.
      await page.waitForTimeout(600);
    }
    await page.mouse.up();
    await page.keyboard.press('Control+z');
    await soon(text).toContain('side: b, at: [1, 0]');

    await tab('Steps');
    await page
      .getByRole('button', { name: /^Remove/ })
      .first()
      .dblclick();
    const steps = async () => (await text()).match(/actor:/g).length;
    await soon(steps).toBe(1);

    const [other] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate((to) => void open(to, '', 'noopener'), url),
    ]);
    await other.getByRole('button', { name: 'Revert' }).click();
    await other.getByText('duel.yaml, saved').waitFor();
    await page.reload();
    await soon(steps).toBe(1);

    await page.getByRole('button', { name: 'Save', exact: true }).dblclick();
    await page.getByText('duel.yaml, saved').waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
    await press('Save as');
    await page.getByLabel('File name').fill('deep/duel');
    await press('Save the file');
    await page.getByText('deep/duel.yaml, saved').waitFor();
    expect(onDisk('deep/duel.yaml')).toContain('../more.yaml');
  });

  test('keeps a value that the server did not get, and a study through a reload', async () => {
    const battle = COUNTERED.replace(
      /steps:.*/s,
      'battle: { rounds: 1 }\ntrials: 200\nsweep: { fighters.defender.wounds: [9, 12] }\n',
    );
    const { page, press, tab, text, done } = await visit({ 'duel.yaml': battle }, 'duel.yaml');
    await done();
    await page.route('**/api/read', (route) => route.abort());
    await slider(page).press('ArrowRight');
    await page.getByText('duel.yaml, unsaved changes').waitFor();
    await page.locator('[data-state=stale]').waitFor();
    await page.unroute('**/api/read');
    await soon(text).toContain('miss-damage: 3');

    await tab('Learn');
    await page.getByLabel("At defender's wounds").selectOption('12');
    await page.getByLabel('Battles a training').fill('1000');
    await press('Train the sides');
    await page.locator('.report').waitFor({ timeout: 60_000 });
    await page.reload();
    await tab('Learn');
    await press('Download');
    const button = page.getByRole('dialog').getByRole('button', { name: 'report.md' });
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    expect(download.suggestedFilename()).toBe('duel-learn-report.md');
    expect(readFileSync(await download.path(), 'utf8')).toContain('wounds = 12');
  });

  test('weighs traits and actions from the page', async () => {
    const battle = COUNTERED.replace(/steps:.*/s, 'battle: { rounds: 1 }\ntrials: 200\n');
    const traits = `game: necromunda
trials: 50
profiles: { Ganger: { profile: orlock-gunner } }
traits: { weapon: lasgun, wielder: ganger, try: [Rapid Fire (1)], targets: [ganger], distances: [8] }
`;
    const { page, press, tab, done } = await visit({ 'duel.yaml': battle, 'gun.yaml': traits }, 'duel.yaml');
    await done();
    await tab('Worth');
    await page.getByLabel('Battles a comparison').fill('20');
    await press('Weigh the actions');
    await soon(() => page.locator('.report').innerText()).toContain('Counter');

    await page.getByRole('link', { name: 'Steelyard' }).click();
    await page.getByRole('link', { name: 'gun.yaml' }).click();
    await tab('Traits');
    await press('Weigh the traits');
    await soon(() => page.locator('.report').innerText()).toContain('Rapid Fire');
  });
});
