import type { Keys, ScriptEntry, Setup } from './setup.js';

/** A step, or a line of one fighter's tactics that is not banned. */
export interface Ordered {
  /** A fighter's id; absent for a phase. */
  readonly actor: string | undefined;
  readonly options: Keys;
}

/** By rule id, every way in which a case could come to use the rule. What none of them needs is left out of its trials. */
export function ordersOf({ steps, battle }: Setup): ReadonlyMap<string, readonly Ordered[]> {
  const orders = new Map<string, Ordered[]>();
  const add = (rule: string, ordered: Ordered) => orders.get(rule)?.push(ordered) ?? orders.set(rule, [ordered]);
  const addStep = (entry: ScriptEntry): void => {
    if ('steps' in entry) entry.steps.forEach(addStep);
    else add(entry.action, { actor: entry.actor, options: entry.options });
  };
  steps.forEach(addStep);
  for (const { fighters, lines } of battle?.tactics ?? []) {
    for (const actor of fighters) {
      const banned = battle?.bans.flatMap((ban) => (ban.fighters.includes(actor) ? ban.rules : []));
      for (const { rule, options } of lines) if (!banned?.includes(rule)) add(rule, { actor, options });
    }
  }
  return orders;
}
