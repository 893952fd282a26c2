import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findings, learn, run, worth } from '../../../src/index.js';
import { overTrainings } from '../../../src/studies/worth/by-learning.js';
import { classUnderPlayer } from '../../../src/studies/worth/classes.js';
import { workplace } from '../../support/cli.js';

const card = (side, x) => ({ profile: 'preytaker', side, at: [x, 0], base: 1, count: 2 });
const brawl = (battle = {}, rest = {}) => ({
  game: 'warcry',
  fighters: { us: card('a', 0), them: card('b', 6) },
  battle,
  ...rest,
});
const QUICK = { battles: 800, trials: 600, threads: 1 };

describe('learn', () => {
  it('gives the same bytes on any threads', async () => {
    const [one, two] = await Promise.all([1, 2].map((threads) => learn(brawl(), { ...QUICK, threads })));
    expect(JSON.stringify(two)).toBe(JSON.stringify(one));
    expect(one.sides.map(({ side }) => side)).toEqual(['a', 'b']);
    expect(one.sides[0].before + one.sides[1].before).toBeCloseTo(1, 9);
  });

  it('names what a side that only stood there comes to do, and writes a player that scores as it says', async () => {
    const out = workplace().folder;
    const idle = brawl({ tactics: { a: [], b: ['attack', 'move'] } });
    const [side] = (await learn(idle, { ...QUICK, side: 'a', out })).sides;
    expect(side).toMatchObject({ side: 'a', from: 'lists' });
    // One who never strikes can at best draw, by the enemy missing with every die.
    expect(side.before).toBeLessThan(0.05);
    expect(side.after).toBeGreaterThan(0.5);
    expect(side.habits[0]).toMatchObject({ what: 'Attack', before: 0 });
    const folder = join(out, 'scenario', 'learn');
    expect(readFileSync(join(folder, 'report.md'), 'utf8')).toMatch(/Much of this result is the play.*It uses Attack/s);

    const taught = brawl({ tactics: { a: join(folder, side.file), b: ['attack', 'move'] } }, { metrics: ['a.score'] });
    const { scenarios } = await run(taught, { trials: 600, threads: 1 });
    expect(scenarios[0].cases[0].metrics['a.score'].mean).toBeCloseTo(side.after, 9);
  });

  it('refuses a script and a search', async () => {
    await expect(learn('scenarios/necromunda/spray-or-aim.yaml')).rejects.toThrow(/only in a battle/);
    await expect(learn(brawl({ tactics: { a: 'best' } }))).rejects.toThrow(/cannot wait for a search/);
  });
});

describe('a player file', () => {
  const sound = { format: 1, game: 'warcry', plays: 'default', rules: [], weights: {} };
  const runWith = (content, owner = 'a') => {
    const file = join(workplace().folder, 'player.json');
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    return run(brawl({ tactics: { [owner]: file } }), { trials: 10, threads: 1 });
  };

  it.each([
    ['{ "weights": ', /it is not JSON/],
    ['null', /it has no "weights"/],
    [{ ...sound, format: 2 }, /this version reads format 1/],
    [{ ...sound, game: 'mythras' }, /is a player of "mythras", and this is warcry/],
    [{ ...sound, weights: { attack: { harm: '3' } } }, /the weights of "attack" must be numbers/],
  ])('is refused with its fault: %j', async (content, message) => {
    await expect(runWith(content)).rejects.toThrow(message);
  });

  it('is refused for a part of a side', async () => {
    await expect(runWith(sound, 'us-1')).rejects.toThrow(/plays for a whole side/);
  });
});

describe('worth under the player', () => {
  it('finds an overwhelming action dominant, and a useless one never worth taking', async () => {
    const action = (keys) => ({ kind: 'action', cost: 'action', ...keys });
    const rules = {
      smite: action({ target: 'enemy', range: 30, do: [{ damage: 50 }] }),
      sag: action({ do: [{ modify: 'actor.toughness', by: -1, until: 'end-round' }] }),
    };
    const scenario = brawl({ ban: { b: ['smite'] } }, { 'house-rules': rules });
    const { options } = await worth(scenario, { side: 'a', only: ['smite', 'sag'], trials: 1200, threads: 1 });
    expect(options.map(({ id, search }) => [id, search])).toEqual([
      ['smite', 'learned'],
      ['sag', 'learned'],
    ]);
    // With it the side nearly always wins, and without it the fight is even.
    expect(options[0].gain).toBeGreaterThan(0.35);
    expect(options[1].class).toBe('never-worth-taking');
  });

  it('counts the uses of a line that stands before the player', async () => {
    const smite = { kind: 'action', cost: 'action', target: 'enemy', range: 30, do: [{ damage: 50 }] };
    const battle = { ban: { b: ['smite'] }, tactics: { a: ['smite', 'default'] } };
    const { options } = await worth(brawl(battle, { 'house-rules': { smite } }), {
      side: 'a',
      only: ['smite'],
      trials: 600,
      threads: 1,
    });
    expect(options).toMatchObject([{ class: 'dominant', search: 'learned', chosen: 1 }]);
  });

  it('does not call an option worthless because the player loses by it', () => {
    const classAt = (mean, arm) =>
      classUnderPlayer({ mean, interval: [mean - arm, mean + arm] }, { open: 100, taken: 10, trials: 10 }, 0.5);
    // With an sd of 0.5, half a point is negligible.
    expect([classAt(-0.04, 0.03), classAt(0, 0.004), classAt(0, 0.006)]).toEqual([
      'unproven',
      'never-worth-taking',
      'unproven',
    ]);
  });

  it('widens an interval by what trainings differ in beyond their dice', () => {
    const runs = (means) => means.map((mean) => ({ mean, interval: [mean - 0.0392, mean + 0.0392] }));
    // Each has a standard error of 0.02, so four that agree have one of 0.01.
    expect(overTrainings(runs([0.1, 0.1, 0.1, 0.1])).interval[1]).toBeCloseTo(0.1196, 4);
    // These vary by 0.04 / 3, of which 0.0004 is the dice. Student's t for four is 3.182.
    const arm = Math.hypot(0.0196, 3.182 * Math.sqrt((0.04 / 3 - 0.0004) / 4));
    expect(overTrainings(runs([0, 0, 0.2, 0.2])).interval[1]).toBeCloseTo(0.1 + arm, 3);
  });
});

it('says so when nobody falls in any battle', async () => {
  const told = async (tactics) => {
    const { scenarios } = await run(brawl({ tactics }, { metrics: ['a.wins'] }), { trials: 50, threads: 1 });
    return findings(scenarios[0]).join('\n');
  };
  expect(await told(['wait'])).toMatch(/^Nobody fell in any battle\./);
  expect(await told('simple')).not.toMatch(/Nobody fell/);
});

describe('a variant that adds a line for what the player already does', () => {
  const told = async (baseline) => {
    const variants = { without: baseline, with: { 'battle.tactics.a': ['onslaught', 'default'] } };
    const { scenarios } = await run(brawl({}, { variants, metrics: ['a.wins'] }), { trials: 200, threads: 1 });
    return findings(scenarios[0]).join('\n');
  };

  it('is told to ban it', async () => {
    expect(await told({})).toMatch(/The player in without also uses onslaught.*ban onslaught/);
    expect(await told({ 'battle.ban.a': ['onslaught'] })).not.toMatch(/also uses/);
  });
});
