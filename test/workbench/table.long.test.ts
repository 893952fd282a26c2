import { describe, expect, test } from 'vitest';
import { browserPath } from '../support/browser.js';
import { soon, visit } from '../support/visit.js';
import { COUNTERED } from '../support/workbench.js';

const BATTLE = COUNTERED.replace(/steps:.*/s, 'battle: {}\ntrials: 200\n');
const SHEET = 'name,cost,move,toughness,wounds,weapon,range,attacks,strength,damage\nOgre,200,4,5,30,Club,1,2,6,4/8\n';

describe.skipIf(!browserPath)('a battle, without YAML', () => {
  test('gets a mission and a wall, which are dragged, and is watched', async () => {
    const { page, pick, tab, text, press, done } = await visit({ 'a.yaml': BATTLE }, 'a.yaml');
    await tab('Table');
    await pick('Play a mission', 'hold the centre');
    await page.locator('.map .edge').waitFor();
    await pick('Add terrain', 'a solid wall');
    await soon(text).toContain('impassable: true');
    await page.locator('.map').scrollIntoViewIfNeeded();
    const inch = (await page.locator('.map .edge').boundingBox()).width / 30;
    const drag = async (name, [right, up]) => {
      const { x, y, width, height } = await page.locator('.map').getByRole('button', { name }).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + right * inch, y + height / 2 - up * inch, { steps: 3 });
      await page.mouse.up();
    };
    await drag(/^the centre/, [-4, -2]);
    await soon(text).toContain('the centre: { at: [11, 9] }');
    await drag(/^a wall/, [1, 1]);
    await soon(text).toContain('from: [19, 14], to: [19, 18]');
    await drag(/^End 2 of the zone of side a/, [2, 5]);
    await soon(text).toContain('a: { from: [0, 0], to: [7, 22] }');
    await done();

    await tab('Watch');
    for (let scene = 0; scene < 6; scene++) await press('Next');
    expect(await page.locator('.film section:visible').count()).toBe(1);
    expect(await page.locator('.film input').inputValue()).toBe('6');
    expect(await page.locator('.film').textContent()).toContain('mainly for');
  });

  test('takes a spreadsheet by a drop or by the button, and its fighter joins in', async () => {
    const { page, pick, tab, text, done } = await visit({ 'a.yaml': BATTLE }, 'a.yaml');
    await done();
    const dataTransfer = await page.evaluateHandle((sheet) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([sheet], 'band.csv'));
      return dropped;
    }, SHEET);
    await page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
    await soon(() => page.getByRole('dialog').innerText()).toContain('1 fighter: Ogre');
    await page.keyboard.press('Escape');
    await pick('Add a fighter', 'Ogre');
    await soon(text).toContain('ogre: { profile: ogre');
    await tab('Fighters');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Add a spreadsheet').click(),
    ]);
    await chooser.setFiles({ name: 'notes.csv', mimeType: 'text/csv', buffer: Buffer.from('a,b\n1,2\n') });
    await soon(() => page.getByRole('alert').innerText()).toContain('No row holds headings');
  });

  test('greys a choice that the rules forbid, and keeps the names of a crowd apart', async () => {
    const crowd = Array.from(
      { length: 6 },
      (_, n) => `  fighter-${'abcdef'[n]}: { profile: preytaker, side: a, at: [-1, ${n}] }\n`,
    );
    const { page, tab } = await visit(
      { 'a.yaml': COUNTERED.replace('weapons:', `${crowd.join('')}weapons:`) },
      'a.yaml',
    );
    await tab('Steps');
    await page.getByLabel('Add a step').focus();
    await soon(() => page.locator('option:disabled').allInnerTexts()).toEqual([
      expect.stringContaining('only a battle has'),
    ]);
    await tab('Fighters');
    const boxes = await page
      .locator('.map text')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const meet = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    expect(boxes.length).toBeGreaterThan(5);
    expect(boxes.filter((one) => boxes.some((other) => meet(one, other)))).toEqual([]);
  });
});
