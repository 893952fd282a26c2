import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { check, diff, run, tune, validate } from '../../../src/index.js';
import { DUEL } from '../../scenario/support.js';
import { workplace } from '../../support/cli.js';

beforeEach(() => {
  vi.stubEnv('GITHUB_ACTIONS', '');
  vi.stubEnv('GITHUB_WORKSPACE', '.');
});

const ONE = { threads: 1 };
const testsIn = (file) =>
  new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    isArray: (name) => ['testsuite', 'testcase'].includes(name),
  })
    .parse(readFileSync(file, 'utf8'))
    .testsuites.testsuite.flatMap(({ testcase }) => testcase);

const reaching = (more) => `${DUEL}metrics: [ann.hits]\n${more}\n`;
const ANY = 'metric: ann.hits, at-most: 4';
const PISTOL = {
  game: 'fallout-factions',
  fighters: { us: { side: 'a', weapons: ['pipe-pistol'] }, them: { side: 'b', at: [4, 0] } },
  steps: [{ actor: 'us', action: 'open-fire', weapon: 'pipe-pistol', target: 'them' }],
  metrics: ['us.attacks'],
};
// A CQB weapon may not be fired past its range.
const GAP = 'fighters.them.at.0';
const LINE = { metric: 'us.attacks', 'at-most': 9 };

describe('an illegal case', () => {
  const variants = { today: {}, proposed: { [GAP]: 20 } };

  it('fails, by name, in every output', async () => {
    vi.stubEnv('GITHUB_ACTIONS', 'true');
    const { folder, steelyard } = workplace({ 'a.json': { ...PISTOL, variants, expect: [LINE] } });
    const flags = ['--junit', 'j.xml', '--markdown', 'm.md', '--allow-undecided'];
    const { status, stdout } = await steelyard('check', 'a.json', ...flags);
    expect(status).toBe(1);
    expect(stdout).toMatch(/FAIL .*\(proposed\)/);
    expect(stdout).toMatch(/^::error .*proposed is illegal/m);
    expect(stdout).toContain('Not passed: 1 check passed, 1 failed');
    expect(testsIn(join(folder, 'j.xml'))[1].failure.message).toContain('proposed is illegal');
    expect(readFileSync(join(folder, 'm.md'), 'utf8')).toMatch(/## Failed[^#]*proposed is illegal/);
  });

  it('fails a comparison with it', async () => {
    const line = { metric: 'us.attacks', variant: 'near', change: [-9, 9] };
    const scenario = {
      ...PISTOL,
      variants: { far: { 'fighters.them.at.1': 4 }, near: {} },
      sweep: { [GAP]: [1, 7.9] },
      weapons: { 'pipe-pistol': { profile: 'pipe-pistol', range: 8 } },
      expect: [line],
    };
    const { scenarios } = await check(scenario, ONE);
    expect(scenarios[0].expectations[0].checks).toMatchObject([
      { verdict: 'pass' },
      { verdict: 'fail', illegal: expect.stringMatching(/^far, .* is illegal/) },
    ]);
  });

  it('fails at a point of a sweep, unless "where" leaves that out', async () => {
    const swept = (where) => check({ ...PISTOL, sweep: { [GAP]: [2, 4, 20] }, expect: [{ ...LINE, where }] }, ONE);
    expect(await swept({})).toMatchObject({ passed: false, counts: { pass: 2, fail: 1 } });
    expect(await swept({ [GAP]: [2, 4] })).toMatchObject({ passed: true, counts: { pass: 2, fail: 0 } });
    expect((await swept({ [GAP]: [2, 5] })).problems[0].message).toContain('is never 5');
  });

  it('is a warning where no line covers it', async () => {
    const result = await check({ ...PISTOL, variants, expect: [{ ...LINE, variant: 'today' }] }, ONE);
    expect(result.passed).toBe(true);
    expect(result.scenarios[0].warnings).toEqual([expect.stringContaining('proposed is illegal')]);
  });
});

describe('a path that names nothing', () => {
  const volley = (more) => ({
    game: 'dice',
    values: { 'extra-shots': 6 },
    rolls: { hits: '(extra-shots)d6>=4' },
    ...more,
  });

  it.each([
    ['values.shots', 12, 'values.extra-shots'],
    ['values.extra-shotz', 12, 'values.extra-shots'],
    ['rolls.hitz', 3, 'rolls.hits'],
  ])('is an error wherever it is set: %s', async (path, value, suggestion) => {
    const refused = { problems: [{ message: expect.stringContaining('names nothing'), suggestion }] };
    await expect(run(volley({ variants: { a: {}, b: { [path]: value } } }), ONE)).rejects.toMatchObject(refused);
    await expect(validate(volley({ sweep: { [path]: [1, 2] } }))).rejects.toMatchObject(refused);
    await expect(validate(volley(), { set: { [path]: value } })).rejects.toMatchObject(refused);
    await expect(tune(volley(), { ...ONE, vary: path, from: 1, to: 5, target: 2 })).rejects.toMatchObject(refused);
  });

  it('is an error for a whole card', async () => {
    const set = { 'weapons.pipe-pistl': { profile: 'pipe-pistol' } };
    await expect(validate(PISTOL, { set })).rejects.toThrow('Did you mean "weapons.pipe-pistol"');
  });

  it('is an error in one variant, though another uses that name', async () => {
    const variants = { a: { 'values.bonus': 1, 'rolls.hits': 'd6 + bonus' }, b: { 'values.bonus': 2 } };
    await expect(validate(volley({ variants }))).rejects.toMatchObject({ problems: [{ message: /values.bonus/ }] });
    await expect(validate(volley({ variants: { a: variants.a } }))).resolves.toBeDefined();
  });
});

describe('a setting that reaches nothing', () => {
  const checked = (files, options = {}) => check(workplace(files).folder, { ...ONE, ...options });
  const KNOB = 'rules.counter.mode: per-die';
  const COUNTERS = 'steps.blow.reaction: counter';

  it.each([
    ['variants: { a: {}, b: { weapons.skypike.attacks: 9 } }', /no fighter or step uses weapons.skypike/],
    [`variants: { a: {}, b: { ${KNOB} } }`, /counter.mode is set/],
    [`variants: { a: { ${KNOB}, ${COUNTERS} }, b: { ${KNOB} } }`, /counter.mode is set/],
    [
      'variants: { a: {}, b: { house-rules.keen: { kind: trait, do: [{ modify: hit-roll, by: 1 }] } } }',
      /no fighter or weapon uses house-rules.keen/,
    ],
    ['rules: { counter: { mode: per-die } }', /counter.mode is set/],
    ['sweep: { fighters.ann.wounds: [4, 4+] }', /Sweeping fighters.ann.wounds changes nothing/],
  ])('is an error on its line, beside the verdicts: %s', async (text, message) => {
    const result = await checked({ 'a.yaml': reaching(`${text}\nexpect: [{ ${ANY} }]`) });
    expect(result).toMatchObject({ passed: false, problems: [{ line: 10, message: expect.stringMatching(message) }] });
    expect(result.counts.pass).toBeGreaterThan(0);
  });

  it('is an error when --set overrules the variants', async () => {
    const text = reaching(`variants: { a: {}, b: { weapons.blade.attacks: 9 } }\nexpect: [{ ${ANY} }]`);
    const result = await checked({ 'a.yaml': text }, { set: ['weapons.blade.attacks=1'] });
    expect(result).toMatchObject({ passed: false, problems: [{ message: expect.stringContaining('replaces') }] });
  });

  it('is none if it comes from a shared file, or from --set and some scenario plays by it', async () => {
    const plain = reaching(`expect: [{ ${ANY} }]`);
    const shared = { 'a.yaml': `${plain}include: club.yaml`, 'club.yaml': 'rules: { counter: { mode: per-die } }' };
    expect((await checked(shared)).passed).toBe(true);
    const set = ['rules.counter.mode=per-die'];
    expect((await checked({ 'a.yaml': plain }, { set })).passed).toBe(false);
    const both = { 'a.yaml': plain, 'b.yaml': `${plain}variants: { b: { ${COUNTERS} } }` };
    expect((await checked(both, { set })).passed).toBe(true);
  });

  it('is an error when the only new line of tactics is never used', async () => {
    const { fighters } = PISTOL;
    const battle = { rounds: 1, tactics: { a: ['open-fire'] } };
    const variants = {
      old: {},
      new: { 'battle.tactics.a': [{ action: 'open-fire', when: 'distance > 50' }, 'open-fire'] },
    };
    const expectations = [{ metric: 'a.wins', change: [-0.5, 0.5] }];
    const scenario = { game: PISTOL.game, fighters, battle, variants, metrics: ['a.wins'], expect: expectations };
    const { problems } = await check(scenario, { ...ONE, method: 'monte-carlo', trials: 500 });
    expect(problems.map(({ message }) => message).sort()).toEqual([
      expect.stringMatching(/Setting battle.tactics.a changes nothing/),
      expect.stringMatching(/line 1 of the tactics of a .* never used/),
    ]);
  });
});

const die = (metric, line) => ({
  game: 'dice',
  rolls: { x: 'd6' },
  metrics: [{ name: 'm', ...metric }],
  expect: [{ metric: 'm', ...line }],
});

it('does not let a figure with no data pass as undecided', async () => {
  const options = { ...ONE, method: 'monte-carlo', trials: 1000, allowUndecided: true };
  const result = await check(die({ of: 'x', given: 'x > 6' }, { 'at-least': 1 }), options);
  expect(result).toMatchObject({ passed: false, problems: [{ message: expect.stringContaining('has no value') }] });
});

it('refuses a limit on a chance that lacks its percent sign', async () => {
  const result = await check(die({ of: 'x > 1' }, { 'at-most': 60 }), ONE);
  expect(result).toMatchObject({ passed: false, problems: [{ message: expect.stringContaining('could never fail') }] });
});

it('judges the good lines beside a bad one, and gives every test a name of its own', async () => {
  const lines = ['{ metric: y, at-least: 1 }', '{ metric: x, at-most: 3 }', '{ metric: z, at-lest: 1 }'];
  const { folder, steelyard } = workplace({ 'a.yaml': `game: dice\nrolls: { x: d6 }\nexpect: [${lines}]` });
  const { status } = await steelyard('check', 'a.yaml', 'gone.yaml', 'lost.yaml', '--junit', 'j.xml');
  const tests = testsIn(join(folder, 'j.xml'));
  expect(status).toBe(2);
  expect(tests[0]).toMatchObject({ name: '2. x', failure: { message: expect.stringContaining('found 3.5') } });
  expect(tests.filter(({ error }) => error).length).toBeGreaterThanOrEqual(4);
  expect(new Set(tests.map(({ name }) => name)).size).toBe(tests.length);
});

it.each([
  [['check', 'a.yaml', '--json', '--junit', 'j.xml'], 1, 'j.xml'],
  [['check', 'a.yaml', 'gone.yaml', '--markdown', 'm.md'], 2, 'm.md'],
  [['run', 'a.yaml', 'gone.yaml', '--trials', '10'], 2, 'reports/a/results.json'],
])('writes its files and keeps its status when nobody reads %j', async (args, status, file) => {
  const { folder, start } = workplace({
    'a.yaml': 'game: dice\nrolls: { x: d6 }\nexpect: [{ metric: x, at-most: 3 }]',
  });
  const { child, finished } = start(args);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await finished).status).toBe(status);
  expect(readFileSync(join(folder, file), 'utf8')).toContain('x');
});

describe('a line of "expect" is never dropped', () => {
  const die = { game: 'dice', rolls: { die: 'D6' } };
  const [holds, fails] = [3.5, 1].map((most) => ({ metric: 'die', 'at-most': most }));
  const checkIn = (files) => check(workplace(files).folder, { ...ONE, method: 'exact' });

  it('with a file in a folder that has lost its rolls', async () => {
    const { passed, problems } = await checkIn({
      'a.json': { ...die, expect: [holds] },
      'b.json': { game: 'dice', expect: [fails] },
    });
    expect(passed).toBe(false);
    expect(problems[0].file).toMatch(/b\.json$/);
  });

  it('from a shared file, when the scenario has its own', async () => {
    const files = {
      'a.json': { ...die, include: ['limits.json'], expect: [holds] },
      'limits.json': { expect: [fails] },
    };
    expect(await checkIn(files)).toMatchObject({ problems: [], counts: { pass: 1, fail: 1 } });
  });

  it.each([{ rolls: die.rolls }, { variants: { plain: {} } }])(
    'from a shared part that cannot run alone: %j',
    async (part) => {
      const files = {
        'in/a.json': { ...die, include: ['../part.json'], expect: [holds] },
        'part.json': { ...part, expect: [fails] },
      };
      const { counts } = await check(join(workplace(files).folder, 'in'), ONE);
      expect(counts).toMatchObject({ pass: 1, fail: 1 });
    },
  );

  it('but that of a whole scenario is checked there, and may be replaced', async () => {
    const files = {
      'a.json': { ...die, expect: [holds] },
      'b.json': { include: ['a.json'], rolls: { die: 'D8' }, expect: [{ ...holds, 'at-most': 4.5 }] },
    };
    expect(await checkIn(files)).toMatchObject({ passed: true, counts: { pass: 2 } });
    const [, replacing] = (await checkIn(files)).scenarios;
    expect(replacing.warnings).toEqual([expect.stringContaining('a.json is replaced')]);
  });
});

describe('a variant that changes nothing that is played', () => {
  const weapon = { range: 1, attacks: 3, strength: 4, damage: '2/5' };
  const compared = (changed, more = {}) => ({
    game: 'warcry',
    weapons: { axe: weapon, club: weapon },
    profiles: { grunt: { toughness: 4, wounds: 10 } },
    fighters: {
      raider: { side: 'a', toughness: 4, wounds: 12, weapons: ['axe', 'club'] },
      guard: { profile: 'grunt', toughness: 4, side: 'b', at: [1, 0] },
    },
    steps: [{ actor: 'raider', action: 'attack', weapon: 'axe', target: 'guard' }],
    metrics: ['raider.hits'],
    variants: { now: {}, changed },
    expect: [{ metric: 'raider.hits', variant: 'changed', change: [-0.1, 0.1] }],
    ...more,
  });

  it.each([
    [{}, /which are the same/],
    [{ 'weapons.axe.attacks': 3 }, /which are the same/],
    [{ 'weapons.club.attacks': 9 }, /weapons.club.attacks changes nothing/],
    [{ 'weapons.club.attacks': 9, 'weapons.axe.attacks': 4 }, /weapons.club.attacks changes nothing/],
    [{ 'fighters.raider.toughness': 9 }, /fighters.raider.toughness changes nothing/],
    [{ 'fighters.raider.cost': 90 }, /fighters.raider.cost changes nothing/],
    [{ 'fighters.raider.weapons': ['axe'] }, /fighters.raider.weapons changes nothing/],
    [{ 'profiles.grunt.toughness': 1 }, /all that use profiles.grunt give their own toughness/],
  ])('%j does not pass', async (changed, message) => {
    for (const method of ['exact', 'monte-carlo'] as const) {
      const result = await check(compared(changed), { ...ONE, method, trials: 2000 });
      expect(result.passed).toBe(false);
      expect(JSON.stringify(result.problems)).toMatch(message);
    }
  });

  it.each([
    { 'weapons.axe.damage': '1/1', 'weapons.axe.cost': 5 },
    { 'weapons.axe.damage': '1/1', 'fighters.raider.weapons': ['axe'] },
    { 'profiles.grunt.wounds': 20 },
  ])('%j is played, so it may leave the hits as they were', async (changed) =>
    expect((await check(compared(changed), ONE)).passed).toBe(true),
  );

  it('nor does a sweep or a --set of a spare part, unless a metric reads it', async () => {
    const plain = compared({ 'weapons.axe.damage': '1/1' });
    const fighters = { ...plain.fighters, extra: { profile: 'grunt', side: 'b', at: [30, 0] } };
    const problemsOf = async (more, set = []) =>
      (await check({ ...plain, fighters, ...more }, { ...ONE, set })).problems.map(({ message }) => message);
    const idle = [expect.stringContaining('changes nothing')];
    expect(await problemsOf({ sweep: { 'weapons.club.attacks': [1, 2, 9] } })).toEqual(idle);
    expect(await problemsOf({}, ['fighters.extra.toughness=9'])).toEqual(idle);
    expect(await problemsOf({ metrics: ['raider.hits', 'raider.cost'] }, ['fighters.raider.cost=9'])).toEqual([]);
    expect(await problemsOf({}, ['fighters.extra.at=[20, 0]'])).toEqual([]);
  });

  it('nor does a knob that no battle comes to', async () => {
    const { steps, ...rest } = compared({ 'rules.take-cover.succeeds-on': 2 });
    const { problems } = await check(
      { ...rest, battle: { rounds: 1 } },
      { ...ONE, trials: 20_000, method: 'monte-carlo' },
    );
    expect(problems).toMatchObject([{ message: expect.stringMatching(/take-cover.succeeds-on.* changes nothing/) }]);
  });

  it('a refused option leaves no earlier pass in the reports', async () => {
    const { folder, steelyard } = workplace({ 'a.json': compared({ 'weapons.axe.damage': '1/1' }) });
    const checked = async (...flags) => (await steelyard('check', 'a.json', '--markdown', 'm.md', ...flags)).status;
    expect([await checked(), await checked('--risk', '5x')]).toEqual([0, 2]);
    expect(readFileSync(join(folder, 'm.md'), 'utf8')).toContain('Not passed');
  });

  it('nor does a limit that is left blank', async () => {
    const files = { 'a.yaml': reaching('expect:\n  - metric: ann.hits\n    at-least: 0\n    at-most:') };
    const { problems } = await check(workplace(files).folder, ONE);
    expect(problems).toMatchObject([{ line: 13, message: '"at-most" has no value.' }]);
  });

  it('nor does a --set that the fighter overrides', async () => {
    const scenario = compared({ 'weapons.axe.damage': '1/1' });
    expect((await check(scenario, { ...ONE, set: ['profiles.grunt.toughness=1'] })).passed).toBe(false);
  });
});

it('refuses a range with a percentage at one end only', async () => {
  const result = await check(die({ of: 'x >= 5' }, { between: ['5%', 10] }), ONE);
  expect(result).toMatchObject({ passed: false, problems: [{ message: expect.stringContaining('with its sign') }] });
});

describe('nothing drops out of a suite', () => {
  const good = { game: 'dice', rolls: { x: 'd6' }, expect: [{ metric: 'x', 'at-most': 4 }] };

  it.each(['exact', 'monte-carlo'])('fails on a step that one pooled point always skips (%s)', async (method) => {
    const gap = 'fighters.bob.at.0';
    const scenario = {
      game: 'warcry',
      weapons: { sword: { range: 1, attacks: 1, strength: 4, damage: '1/1' } },
      fighters: {
        ann: { side: 'a', toughness: 4, wounds: 9, weapons: ['sword'] },
        bob: { side: 'b', at: [1, 0], toughness: 4, wounds: 9 },
      },
      steps: [{ actor: 'ann', action: 'attack', weapon: 'sword', target: 'bob' }],
      ...{ sweep: { [gap]: [1, 2] }, 'average-over': [gap], metrics: ['bob.damage-taken'] },
      expect: [{ metric: 'bob.damage-taken', 'at-most': 0.4 }],
    };
    const result = await check(scenario, { ...ONE, method });
    expect(result.passed).toBe(false);
    expect(JSON.stringify(result)).toMatch(/always skipped at one of the points/);
  });

  it('fails on a file whose include has been emptied, and on a link that leads nowhere', async () => {
    const { folder } = workplace({ 's/a.json': good, 's/b.yaml': 'include:\nvalues: { n: 1 }\n', 't/a.json': good });
    expect((await check(join(folder, 's'), ONE)).passed).toBe(false);
    symlinkSync('../gone', join(folder, 't', 'more'));
    expect((await check(join(folder, 't'), ONE)).passed).toBe(false);
  });

  it('takes back a pass in one file when the other may not be replaced', async () => {
    const { folder } = workplace({ 'a.json': good });
    const files = { junit: join(folder, 'j.xml'), markdown: join(folder, 'm.md') };
    await check(join(folder, 'a.json'), { ...ONE, ...files });
    writeFileSync(files.markdown, 'My notes');
    await expect(check(join(folder, 'a.json'), { ...ONE, ...files })).rejects.toThrow(/would replace/);
    expect(readFileSync(files.junit, 'utf8')).toMatch(/errors="1"/);
  });

  it('leaves a diff undecided on a metric that never has data', async () => {
    const metrics = ['x', { name: 'never', of: 'x', given: 'x > 6' }];
    const results = await run({ game: 'dice', rolls: { x: 'd6' }, metrics }, { ...ONE, method: 'exact' });
    expect(await diff(results, results)).toMatchObject({ changed: false, undecided: true });
  });
});

describe('runs that share a folder', () => {
  const good = reaching('');
  const files = { 'sc/a.yaml': good, 'sc/b.yaml': good, 's2/d.yaml': good, 's2/e.yaml': good };
  const flags = ['--method', 'exact', '--threads', '1', '--out'];

  it("keep each other's index and errors, until the failed input is run again", async () => {
    const { folder, steelyard } = workplace({ ...files, 'sc/c.yaml': `${good}tirals: 5` });
    await steelyard('run', 'sc', ...flags, 'new');
    const index = readFileSync(join(folder, 'new/index.md'), 'utf8');
    await steelyard('run', 's2', ...flags, 'new');
    expect(readFileSync(join(folder, 'new/index.md'), 'utf8')).toBe(index);
    expect((await steelyard('diff', 'new', 'new')).status).toBe(1);
    writeFileSync(join(folder, 'sc/c.yaml'), good);
    await steelyard('run', 'sc', ...flags, 'new');
    expect((await steelyard('diff', 'new', 'new')).status).toBe(0);
  });

  it('note the error of a file that is run alone', async () => {
    const { steelyard } = workplace({ ...files, 'sc/c.yaml': `${good}tirals: 5` });
    for (const name of ['c', 'a']) await steelyard('run', `sc/${name}.yaml`, ...flags, 'new');
    expect((await steelyard('diff', 'new', 'new')).status).toBe(1);
  });
});

it('does not pass the result of a battle in which the sides never meet', async () => {
  const fighter = (side, x) => ({ side, profile: 'iron-legionary', at: [x, 0] });
  const fighters = { x: fighter('a', 0), y: fighter('b', 90) };
  const scenario = { game: 'warcry', fighters, battle: { tactics: 'simple' }, metrics: ['a.wins'] };
  const { steelyard } = workplace({ 'a.json': { ...scenario, expect: [{ metric: 'a.wins', 'at-most': '60%' }] } });
  const { status, stdout, stderr } = await steelyard('check', 'a.json');
  expect([status, stdout + stderr]).toEqual([2, expect.stringMatching(/nobody ever falls or scores/)]);
});
