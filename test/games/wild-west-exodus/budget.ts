import { expect } from 'vitest';

/** Player B's first Trailfinder move is the one thing that tells the sides apart. */
export const evenRules = { trailfinder: { 'first-side': 'random' } };

/** One activation a round; Limit actions, costing at most the 5 points of the best card; one Fan; one Trailfinder move. */
export function checkBudget(events) {
  const counts = new Map();
  const spend = (amount, most, ...key) => {
    counts.set(key.join(), (counts.get(key.join()) ?? 0) + amount);
    expect(counts.get(key.join()), key.join(' ')).toBeLessThanOrEqual(most);
  };
  let [activation, done] = [0, new Set()];
  for (const { activates, actor, rule, play, round } of events) {
    if (activates) {
      [activation, done] = [activation + 1, new Set()];
      spend(1, 1, 'activations', activates.name, round);
    } else if (rule.id === 'trailfinder') spend(1 + round, 1, 'Trailfinder moves', actor.name);
    else if (rule.kind !== 'reaction') {
      const kinds = { walk: ['move'], charge: ['move', 'combat'] }[rule.id] ?? ['combat'];
      const extras = ['Focus', 'Revolver Fan'].filter((name) => play.label.includes(name));
      spend((rule.id === 'charge' || done.has(kinds[0]) ? 2 : 1) + extras.length, 5, 'action points', activation);
      spend(1, actor.keys.limit, 'actions', activation);
      spend(Number(extras.includes('Revolver Fan')), 1, 'fans', activation);
      for (const kind of kinds) done.add(kind);
    }
  }
}
