import { once } from '../../core/once.js';
import type { State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import type { Dice } from '../../dice/dice.js';
import { point } from '../../language/fields.js';
import { OpenFrame } from '../house/frame.js';
import { Namer } from '../house/names.js';
import { isWalledOff, WALLED_OFF } from '../movement/directions.js';
import { destinationKeys, moveTo } from '../movement/moving.js';
import type { Mobility } from '../rules/battle.js';
import type { Card } from '../rules/combatant.js';
import type { Budget } from '../rules/cost.js';
import type { GameSheet } from '../rules/game-sheet.js';
import { aboutCards, type Expression, type HouseRuleEntry } from '../rules/house-entry.js';
import type { HouseKit } from '../rules/house-kit.js';
import type { Rule } from '../rules/rule.js';
import type { Unit } from './unit.js';

/** A move must be planned before its dice are rolled. */
const MIDDLING = {
  total: ({ least, most }: Any) => (least + Math.min(most, least + 24)) / 2,
  count: (_roll: unknown, _need: number, dice: number) => dice / 2,
} as unknown as Dice;

/** An expression of some rule, as it stands for one unit. Without dice, those in it come out middling. */
export function valueFor(unit: Unit, rule: Rule, expression: Expression, weapon?: Card) {
  const { world } = unit;
  const read = new Namer(world, rule).amount(expression, undefined, true);
  const user = { number: 1, fighter: unit, weapon, x: 0, knobs: world.knobs(rule, unit) };
  const frame = new OpenFrame();
  return (state: State, target = unit, dice = MIDDLING): number => {
    frame.set(user, target, unit, weapon).dice = dice;
    return read(state, frame);
  };
}

const ruleOf = ({ world }: Unit, { id }: HouseRuleEntry) => world.game.rules.find((rule) => rule.id === id) as Rule;

/** How far each of its attacks goes, or undefined while its cards rule that one out. */
const rangesOf = once((unit: Unit) =>
  (unit.world.game.sheet as GameSheet).rules
    .filter(({ target, range }) => target === 'enemy' && range)
    .flatMap((entry) =>
      (entry.weapon ? unit.weapons : [undefined]).map((weapon) => {
        const [range, ...tests] = [entry.range as Expression, ...aboutCards(entry.if)].map((each) =>
          valueFor(unit, ruleOf(unit, entry), each, weapon),
        );
        return (state: State, enemy: Unit) => (tests.every((test) => test(state, enemy)) ? range(state, enemy) : 0);
      }),
    ),
);

export const MOVER: NonNullable<HouseKit<Unit>['mover']> = {
  keys: {
    options: { point: point('Where to head for') },
    lineOptions: destinationKeys('its longest range'),
    ways: [{ away: true }, { towards: 'objective' }, { towards: 'reach' }],
    moves: () => true,
  },
  play({ world, battle, actor, options }, rule, inches) {
    const pace = valueFor(actor, rule, inches);
    let rolled: number | undefined;
    const allowance = (state: State) => Math.max(0, rolled ?? pace(state));
    const goal = battle ? undefined : world.spot(options.point);
    const ranges = battle ? rangesOf(actor) : [];
    const gap = (state: State, enemy: Unit, asked?: number) =>
      actor.sees(state, enemy.at) ? (asked ?? ranges.reduce((most, each) => Math.max(most, each(state, enemy)), 0)) : 0;
    const play = goal
      ? {
          barred: (state: State) => (isWalledOff(state, actor, goal, allowance(state)) ? WALLED_OFF : undefined),
          perform: (state: State) => actor.at.approach(state, goal, allowance(state)),
        }
      : moveTo(actor, options, { allowance, gap });
    return {
      ...play,
      perform(state, dice, enemy) {
        rolled = pace(state, actor, dice);
        play.perform(state, dice, enemy);
        rolled = undefined;
      },
    };
  },
};

const firstRulesOf = ({ rules }: GameSheet) => ({
  move: rules.find(({ inches }) => inches),
  attack: rules.find(({ target }) => target === 'enemy'),
});

/** Whether it can pay for both its first move and its first attack. */
export function followsUpIn(sheet: GameSheet, stocks: ReadonlyMap<string, Budget<Unit>>) {
  const costs = Object.values(firstRulesOf(sheet)).map((rule) => sheet.costs[rule?.cost as string] ?? {});
  return (unit: Unit) => {
    const needs = [...stocks].map(([name, stock]) => ({
      slot: stock.of(unit),
      amount: costs.reduce((sum, cost) => sum + (Object.hasOwn(cost, name) ? cost[name] : 0), 0),
    }));
    return (state: State) => needs.every(({ slot, amount }) => state[slot] >= amount);
  };
}

/** By its first move, taken as often as its budget allows. */
export function mobilityIn(sheet: GameSheet) {
  const { move, attack } = firstRulesOf(sheet);
  return (unit: Unit): Mobility => {
    const start = unit.world.layout.start();
    const reaches = rangesOf(unit).map((range) => range(start, unit));
    const reach = Math.min(...reaches.filter((each) => each > 0), 1);
    if (!move) return { round: 0, strike: reach };
    const pace = valueFor(unit, ruleOf(unit, move), move.inches as Expression)(start);
    const [stock, price] = Object.entries(sheet.costs[move.cost as string] ?? {})[0] ?? [];
    const size = stock !== undefined && Object.hasOwn(sheet.budget, stock) ? unit.sizeOf(sheet.budget[stock]) : 0;
    const movesAfter = (spent: number) =>
      size === 0 ? 1 : Math.max(0, Math.floor((size - spent) / (price as number)));
    const spent = sheet.costs[attack?.cost as string]?.[stock as string] ?? 0;
    return { round: pace * movesAfter(0), strike: pace * movesAfter(spent) + reach };
  };
}
