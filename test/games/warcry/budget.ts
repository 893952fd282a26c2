import { expect } from 'vitest';

const ABILITIES = ['rush', 'onslaught', 'respite', 'inspiring-presence', 'rampage'];

/** Two actions a round, a reaction costing one but for a Hero's first; an ability an activation, and three sets a round. */
export function checkBudget(events) {
  const counts = new Map();
  const spend = (most, ...key) => {
    counts.set(key.join(), (counts.get(key.join()) ?? 0) + 1);
    expect(counts.get(key.join()), key.join(' ')).toBeLessThanOrEqual(most);
  };
  const heroic = new Set();
  let activation = 0;
  for (const { activates, actor, rule, round } of events) {
    if (activates) {
      activation++;
      spend(2, 'activations', activates.name, round);
    } else if (ABILITIES.includes(rule.id)) {
      spend(1, 'abilities in activation', activation);
      spend(3, 'sets', actor.side, round);
    } else if (rule.kind === 'reaction' && actor.hero && !heroic.has(actor)) heroic.add(actor);
    else spend(2, 'actions', actor.name, round);
  }
}
