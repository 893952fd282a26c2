import { expect } from 'vitest';

const FREE = ['change-facing', 'drop-weapon', 'signal', 'speak', 'use-luck-point', 'ward-location'];
/** These may cost nothing: when unengaged, until they lapse, or with a held spell. */
const SOMETIMES_FREE = ['assess-situation', 'delay', 'interrupt', 'counter-spell'];
const REACTIVE = ['parry', 'evade', 'maintain', 'opportunity-attack', 'counter-spell', 'interrupt'];

/** Action Points for each round, and one more for each Luck Point in the whole battle; one proactive action in a Turn. */
export function checkBudget(events) {
  const spent = new Map();
  const bought = new Map();
  let turn = { fighter: undefined, actions: 0 };
  for (const { activates, actor, rule, round } of events) {
    if (activates) turn = { fighter: activates, actions: 0 };
    if (activates || FREE.includes(rule.id)) continue;
    if (actor === turn.fighter && !REACTIVE.includes(rule.id) && rule.id !== 'assess-situation')
      expect(++turn.actions, `${actor.name}'s actions in one Turn`).toBe(1);
    if (SOMETIMES_FREE.includes(rule.id)) continue;
    const key = `${actor.name} in round ${round}`;
    spent.set(key, (spent.get(key) ?? 0) + 1);
    if (spent.get(key) <= actor.keys.actionPoints) continue;
    bought.set(actor, (bought.get(actor) ?? 0) + 1);
    expect(bought.get(actor), key).toBeLessThanOrEqual(actor.keys.luckPoints);
  }
}
