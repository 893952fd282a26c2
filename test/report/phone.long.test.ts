import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { browserPath, launchBrowser } from '../support/browser.js';
import { workplace } from '../support/cli.js';

const shipped = (name) => resolve(`scenarios/${name}.yaml`);
const FEW = ['--trials', '200'];
const dice = (roll) => ({ game: 'dice', rolls: { 'a long name for the roll of the dice': roll } });
const COMMANDS = [
  [
    'run',
    ...[
      'necromunda/spray-or-aim',
      'necromunda/spray-by-skill',
      'warcry/abilities',
      'missions/choke-point',
      'dice/ability-scores',
    ].map(shipped),
    ...FEW,
  ],
  ['traits', shipped('fallout-factions/rifle-traits'), ...FEW],
  ['sensitivity', shipped('warcry/price-of-counter'), ...FEW],
  [
    'tune',
    shipped('warcry/price-of-counter'),
    '--vary',
    'rules.counter.miss-damage',
    '--from',
    '0',
    '--to',
    '4',
    '--target',
    '2',
    ...FEW,
  ],
  ['worth', shipped('warcry/when-to-react'), '--only', 'counter', ...FEW],
  ['learn', shipped('warcry/when-to-react'), '--battles', '500'],
  ['matrix', '--game', 'warcry', '--trials', '20'],
  ['price', '--game', 'warcry', '--points', '600', '--battles', '3000', '--mission', 'none'],
  ['run', 'old/roll.json', '--method', 'exact', '--out', 'before'],
  ['run', 'new/roll.json', '--method', 'exact', '--out', 'after'],
  ['diff', 'before', 'after'],
];

/** In the page: whatever sticks out or must be scrolled to, and any text of a chart that is too small to read. */
function faultsOfPage() {
  const shown = [...document.querySelectorAll('main *')].filter((each) => each.getBoundingClientRect().width > 0);
  const size = (text) =>
    Number.parseFloat(text.getAttribute('font-size')) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b);
  return shown.flatMap((each) => {
    const isCut =
      each.getBoundingClientRect().right > innerWidth ||
      each.getBoundingClientRect().left < 0 ||
      (each.matches('.table, pre') && each.scrollWidth > each.clientWidth + 1);
    const isSmall = each.matches('figure text') && size(each) < 9;
    return isCut || isSmall
      ? [`${isCut ? 'cut' : 'small'}: ${each.closest('figure')?.ariaLabel ?? each.textContent.slice(0, 40)}`]
      : [];
  });
}

describe.skipIf(!browserPath)('on a phone, offline', () => {
  async function phone() {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    return browser.newPage({ viewport: { width: 390, height: 800 }, offline: true });
  }

  test('every kind of report reads whole at 390 px', async () => {
    const { steelyard, folder } = workplace({ 'old/roll.json': dice('2d6'), 'new/roll.json': dice('3d6') });
    for (const command of COMMANDS) {
      const { status, stderr } = await steelyard(...command);
      expect(status, stderr).toBe(command[0] === 'diff' ? 1 : 0);
    }
    const page = await phone();
    const reports = readdirSync(join(folder, 'reports'), { recursive: true }).filter((name) => name.endsWith('.html'));
    // One for each scenario of the run, its index, and one for each study.
    expect(reports).toHaveLength(5 + 1 + 8);
    const faults = [];
    for (const name of reports) {
      await page.goto(pathToFileURL(join(folder, 'reports', name)).href);
      for (const fault of new Set(await page.evaluate(faultsOfPage))) faults.push(`${name}: ${fault}`);
    }
    expect(faults.join('\n')).toBe('');
  }, 300_000);

  test("a battle can be watched action by action, with the dice and the player's reasons", async () => {
    const { steelyard, folder } = workplace({});
    await steelyard('run', shipped('missions/choke-point'), ...FEW);
    const page = await phone();
    await page.goto(pathToFileURL(join(folder, 'reports/choke-point/report.html')).href);
    const table = () =>
      page.locator('.film svg > g:not([hidden])').evaluateAll((all) => all.map((each) => each.innerHTML).join());
    const [start, scenes] = [await table(), []];
    for (let scene = 0; scene < Number(await page.locator('.film input').getAttribute('max')); scene++) {
      await page.getByRole('button', { name: 'Next' }).click();
      scenes.push(await page.locator('.film section:visible').innerText());
    }
    expect(scenes.join()).toMatch(/chose .* over .*, mainly for/);
    expect(scenes.join()).toMatch(/rolled \d/);
    expect(scenes.at(-1)).toMatch(/wins|drawn/);
    expect(await table()).not.toBe(start);
    await page.locator('.film input').fill('0');
    expect(await table()).toBe(start);
  });
});
