import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';
import { InputError } from '../../dist/core/errors.js';
import { READY_MISSIONS } from '../../dist/engine/battle/ready-missions.js';
import { playerNames, readyLists } from '../../dist/engine/players/names.js';
import { readScenario } from '../../dist/scenario/load.js';
import { plantedRules } from './planted.js';

/** So many random battles of a game, each with whom the learner meets there: a ready list, or else the player. */
export async function randomFights(game, seed, count, { source = game.id, ...share } = {}) {
  const { missions = 0.5, planted = 0.15, lists = 0.45 } = share;
  const random = seedrandom(`${seed} ${game.id}`);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const oneOf = (items) => items[between(0, items.length - 1)];
  const speedKey = ['move', 'm', 'movement', 'quick'].find((key) => game.fighterKeys[key]);
  const whole = Object.keys(readyLists(game)).filter((name) => !/^use-|pack/.test(name));

  const cardOf = () => {
    const [profile, card = {}] = oneOf(Object.entries(game.profiles)) ?? [];
    const isRearmed = !card.weapons?.length || random() < 0.2;
    const weapons = [...new Set(Array.from({ length: between(1, 2) }, () => oneOf(Object.keys(game.weapons))))];
    return {
      ...(profile && { profile }),
      ...(isRearmed && { weapons }),
      ...(speedKey && random() < 0.3 && { [speedKey]: between(3, 7) }),
      ...(game.fighterKeys.posse && { posse: 'allies' }),
      ...(card.models > 1 && { models: between(3, 6) }),
      ...share.keys?.(between),
      base: 1,
    };
  };
  const forceOf = (isDuel) =>
    Array.from({ length: isDuel ? 1 : between(2, 3) }, () => ({
      ...cardOf(),
      ...(!isDuel && (game.sheet || !game.fighterKeys.models) && { count: random() < 0.15 ? 3 : between(1, 2) }),
      back: between(0, 2),
    }));

  const draw = () => {
    const isDuel = random() < 0.12;
    const first = forceOf(isDuel);
    const forces = { a: first, b: random() < 0.75 ? first : forceOf(isDuel) };
    const mission = !isDuel && random() < missions ? oneOf(Object.keys(READY_MISSIONS)) : undefined;
    const half = isDuel && random() < 0.5 ? 0.5 : between(5, 26) / 2;
    const placed = ({ back, ...card }, i, side) => {
      const sign = side === 'a' ? -1 : 1;
      const at = [sign * (half + (isDuel ? 0 : back)), isDuel ? 0 : sign * (4 - 5 * i)];
      return [`${side}-${'xyz'[i]}`, { ...card, side, ...(!mission && { at }) }];
    };
    const walls = Array.from({ length: between(0, 2) }, () => [
      between(1, Math.ceil(half)) - 0.7,
      between(-7, 4),
      oneOf(['partial', 'full']),
    ]);
    const pieces = walls.flatMap(([x, y, cover]) =>
      [1, -1].map((s) => ({ from: [s * x, s * y], to: [s * x, s * (y + 4)], cover })),
    );
    const ready = `${oneOf(['open', 'scattered', 'scattered', 'dense'])} ${between(1, 4)}`;
    const list = random() < lists ? (random() < 0.6 ? 'simple' : oneOf(whole)) : undefined;
    const player = random() < 0.3 ? oneOf(playerNames(game).slice(-1)) : 'default';
    const learner = between(0, 1);
    const [own, other] = learner === 0 ? 'ab' : 'ba';
    const scenario = {
      ...{ game: source, weapons: share.weapons },
      ...(random() < planted && { 'house-rules': plantedRules(game, between) }),
      fighters: Object.fromEntries(
        Object.entries(forces).flatMap(([side, force]) => force.map((card, i) => placed(card, i, side))),
      ),
      ...(mission && { mission }),
      terrain: mission || random() < 0.15 ? ready : pieces,
      battle: {
        tactics: { [own]: player, [other]: list ?? player },
        ...(list && random() < 0.7 && { activation: { [other]: 'listed' } }),
      },
      metrics: ['a.wins'],
    };
    return { scenario, learner, list };
  };

  const fights = [];
  for (let tries = 0; fights.length < count; tries++) {
    const { scenario, ...rest } = draw();
    try {
      const read = await readScenario(
        { file: 'fight.json', text: JSON.stringify(scenario) },
        { plugins: source === game.id || game.sheet ? [] : [source] },
      );
      const [setup] = read.cases[0].setups;
      fights.push({ ...rest, scenario, setup, key: createHash('sha256').update(JSON.stringify(setup)).digest('hex') });
    } catch (error) {
      // A random card may be one that the rules forbid.
      if (!(error instanceof InputError) || tries > 5 * count) throw error;
    }
  }
  return fights;
}
