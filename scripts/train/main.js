// Remakes the player's weights from a seed: see docs/try-a-rule/player.md. It reads the build, so build again afterwards.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { playerNames } from '../../dist/engine/players/names.js';
import { isPlayable } from '../../dist/engine/rules/play.js';
import { GAME_IDS, loadGame } from '../../dist/games/registry.js';
import { playerLines } from '../../dist/scenario/player.js';
import { Learner } from '../../dist/studies/common/learner.js';
import { withPool } from '../../dist/studies/common/with-pool.js';
import { randomFights } from './fights.js';
import { firstGuessFor, restOf } from './first-guess.js';
import { madeUpFights } from './made-up.js';

const text = (byDefault) => ({ type: 'string', default: byDefault });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: text('steelyard'), steps: text('400'), threads: { type: 'string' } },
});
const { seed } = values;
const STEPS = Number(values.steps);
/** A step is so many battles of each of so many fights, out of all that are drawn. */
const [FIGHTS, FIGHTS_A_STEP, BATTLES] = [240, 16, 16];
const [FIRST_RATE, LAST_RATE] = [0.12, 0.008];

/** Habits are many and mostly idle, so they are held harder than the weights that every rule shares. */
const stiffnessOf = (group) => (/^(use|pay|move to) /.test(group) ? 0.1 : 0.01);

/** The league is the ready lists, the player as it is, and its earlier selves. */
async function train(pool, name, fights, rules, isLearned, advice = new Map()) {
  const random = seedrandom(`${seed} ${name} league`);
  const rest = (group, feature) => (isLearned(group) ? restOf(group, feature, advice) : undefined);
  const learner = new Learner(firstGuessFor(name), rest, stiffnessOf);
  const selves = [];
  let [points, played] = [0, 0];
  for (let step = 0; step < STEPS; step++) {
    const now = learner.weights;
    if (step % 50 === 49) selves.push(now);
    const drills = Array.from({ length: FIGHTS_A_STEP }, async (_, place) => {
      const { setup, key, learner: side, list } = fights[Math.floor(random() * fights.length)];
      const earlier =
        !list && selves.length > 0 && random() < 0.3 ? selves[Math.floor(random() * selves.length)] : undefined;
      const players = { a: { rules, weights: {} }, b: { rules, weights: {} } };
      const { score, pulls } = await pool.do('practise', {
        ...{ key: `${name} ${key}`, setups: [{ ...setup, battle: { ...setup.battle, players } }] },
        ...{ seed, rng: 'threefry', first: (step * FIGHTS_A_STEP + place) * BATTLES, count: BATTLES },
        weights: [0, 1].map((each) => (each === side ? now : (earlier ?? now))),
        learns: [0, 1].map((each) => each === side || (!list && !earlier)),
      });
      if (list) [points, played] = [points + (side === 0 ? score : BATTLES - score), played + BATTLES];
      return pulls;
    });
    const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** ((step / STEPS) ** 2);
    learner.step((await Promise.all(drills)).flat(), FIGHTS_A_STEP * BATTLES, rate);
    if (step % 100 !== 99) continue;
    console.log(
      `${name}, step ${step + 1}: ${((100 * points) / played).toFixed(1)} against the lists, while trying things`,
    );
    [points, played] = [0, 0];
  }
  return { rules, weights: learner.weights };
}

function write(path, { rules, weights }) {
  const lines = Object.keys(weights)
    .sort()
    .map((group) => `    ${JSON.stringify(group)}: ${JSON.stringify(weights[group])}`);
  const file = new URL(`../../src/${path}`, import.meta.url);
  writeFileSync(file, `{\n  "rules": ${JSON.stringify(rules)},\n  "weights": {\n${lines.join(',\n')}\n  }\n}\n`);
}

const games = (await Promise.all(GAME_IDS.map(loadGame))).filter(({ battle }) => battle);
const isWanted = (name) => positionals.length === 0 || positionals.includes(name);
for (const game of games.filter(({ id }) => isWanted(id))) {
  const rules = game.rules.filter(isPlayable).map(({ id }) => id);
  const fights = await randomFights(game, seed, FIGHTS);
  const lines = playerLines(game, playerNames(game).at(-1)).filter(({ hints }) => hints.length > 0);
  const advice = new Map(
    lines.map(({ line, hints }) => [
      `use ${line.action ?? line.reaction}`,
      { when: hints[0], isReaction: !line.action },
    ]),
  );
  const trained = await withPool(values, (pool) =>
    train(pool, game.id, fights, rules, (group) => !group.includes('planted'), advice),
  );
  write(`games/${game.id}/battle/training.json`, trained);
}
if (isWanted('general')) {
  // These two games ask for little but attacks and moves, as a new game is likely to. It learns nothing of their own rules.
  const plain = games.filter(({ id }) => ['warcry', 'wild-west-exodus'].includes(id));
  const builtIn = await Promise.all(plain.map((game) => randomFights(game, seed, FIGHTS / 3, { planted: 0.3 })));
  const fights = [...builtIn.flat(), ...(await madeUpFights(seed, 12))];
  const isGeneral = (group) => !/^(use|pay|answer) /.test(group);
  write(
    'engine/players/learned/general.json',
    await withPool(values, (pool) => train(pool, 'general', fights, [], isGeneral)),
  );
}
