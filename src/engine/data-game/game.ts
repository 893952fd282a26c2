import { kebab } from '../../core/names.js';
import type { Any } from '../../core/types.js';
import { withHouseRules, withOwnRules } from '../house/game.js';
import { forObjectives } from '../movement/moving.js';
import { FREE } from '../rules/cost.js';
import type { Game } from '../rules/game.js';
import type { GameSheet } from '../rules/game-sheet.js';
import { USUAL_MISSION_RULES } from '../rules/mission.js';
import { rerolls } from '../rules/named-roll.js';
import { coreRule, rulesFor } from '../rules/rule.js';
import type { Setup } from '../rules/setup.js';
import { cardsOf } from './cards.js';
import { HARM, HARM_EVENTS } from './harm.js';
import { followsUpIn, MOVER, mobilityIn } from './moves.js';
import { spendingOf } from './spending.js';
import { TURN_EFFECTS, turnsOf } from './turns.js';
import { Unit, unitMeasures } from './unit.js';

const MOST_KEPT = 500;
const known = new Map<string, Game>();

/** The game that a case is played by: its own if it brings one, and with its house rules. */
export function gameOfCase(game: Game, { sheet, houseRules }: Pick<Setup, 'sheet' | 'houseRules'>): Game {
  return withHouseRules(sheet ? gameOfSheet(sheet) : game, houseRules);
}

/** Equal sheets give the very same game. */
export function gameOfSheet(sheet: GameSheet): Game {
  const key = JSON.stringify(sheet);
  if (!known.has(key)) {
    if (known.size >= MOST_KEPT) known.clear();
    known.set(key, withOwnRules(frameOf(sheet), sheet.rules));
  }
  return known.get(key) as Game;
}

const endRound = rulesFor<Unit>().phase({
  id: 'end-round',
  name: 'End of the round',
  summary: 'What lasts for the round ends, and the next begins.',
  compile: () => () => {},
});

/** All of a game but its own rules, which are written in the language of house rules. */
export function frameOf(sheet: GameSheet): Game<Unit> {
  const { fighterKeys, weaponKeys, hooks, rule: cards, kit } = cardsOf(sheet);
  const { stocks, costs, effects } = spendingOf(sheet);
  const initiative = coreRule({ id: 'turns', name: 'Initiative', summary: turnsSummary(sheet) });
  const attacks = sheet.rules.filter(({ target }) => target === 'enemy').map(({ id }) => ({ action: id }));
  const move = sheet.rules.find(({ inches }) => inches)?.id;
  const lines = [...attacks, ...(move ? [...forObjectives(move), { action: move }] : [])];
  const hasModels = Object.hasOwn(sheet.fighter, 'models');
  return {
    ...{ id: sheet.id, name: sheet.name, sheet, fighterKeys, weaponKeys, profiles: {}, weapons: {} },
    rules: [{ ...initiative, name: 'Turns' }, cards, rerolls, endRound],
    hooks: [...hooks, ...Object.values(HARM_EVENTS)],
    measures: [...unitMeasures(sheet), ...stocks.values()],
    defaultMeasures: { actor: [], target: ['damage-taken', hasModels ? 'models-lost' : 'removed'] },
    ...{ costs, reactionCosts: [FREE, ...costs] },
    house: { ...kit, ...HARM, effects: { ...HARM.effects, ...TURN_EFFECTS, ...effects }, mover: MOVER },
    battle: {
      rounds: sheet.rounds,
      tactics: { default: { summary: 'Attack the nearest enemy; or else go for an objective, or advance.', lines } },
      defaultMeasures: ['survivors'],
      vigour: (unit) => (state) => state[unit.left],
      mobility: mobilityIn(sheet),
      followsUp: followsUpIn(sheet, stocks),
      missions: { ...(USUAL_MISSION_RULES as Any), table: sheet.table },
      turns: (battle) => turnsOf(sheet, stocks, initiative, battle),
    },
    muster: (entry, world) => new Unit(entry, world, sheet),
    starter: starterOf(sheet),
  };
}

function turnsSummary({ turns, initiative, rollOff, phases, ties }: GameSheet): string {
  const order = {
    alternate: 'The sides take turns to activate a fighter, and a coin says who starts',
    'side by side': 'One side activates all its fighters, and then the other. A coin says who starts',
    initiative: `Fighters act in the order of ${initiative?.text}, with ties by lot. It is rolled`,
  }[turns];
  const parts =
    phases.length > 0 ? ` The phases spend ${phases.map((each) => each.join(' and ')).join(', then ')}.` : '';
  const limit =
    ties === 'draw' ? 'The round limit is a draw.' : 'At the round limit, the side that has taken less damage wins.';
  return `${order}, ${rollOff === 'once' ? 'once' : 'in each round'}.${parts} ${limit}`;
}

function starterOf({ name, fighter, weapon }: GameSheet): string {
  const keysOf = (keys: GameSheet['fighter']) =>
    Object.entries(keys).map(
      ([key, each]) => `${kebab(key)}: ${JSON.stringify(each.default ?? Math.max(1, each.min))}`,
    );
  const card = (side: string, x: number) => [`side: ${side}`, `at: [${x}, 0]`, 'weapons: [arms]', ...keysOf(fighter)];
  return `title: ${JSON.stringify(`A duel in ${name}`)}
weapons:
  arms: { ${keysOf(weapon).join(', ')} }
fighters:
  red: { ${card('a', 0).join(', ')} }
  blue: { ${card('b', 5).join(', ')} }
battle: {} # the player chooses for both sides
`;
}
