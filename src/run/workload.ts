import type { Group } from './task.js';

/** In trials times fighters squared: about a second, of which a new thread takes a fifth. */
const LONG_BATTLES = 8_000_000;

/**
 * V8 compiles the engine for all that a thread has run. After battles of another game or size, a battle runs at as
 * little as half its speed, so a long run of them is worth a new thread. A script loses too little to pay for one.
 */
export interface Workload {
  /** Trials of one kind take the same paths through the engine. */
  readonly kind: string;
  readonly wantsOwnThread: boolean;
}

export function workloadOf({ cases }: Group, trials: number): Workload | undefined {
  const setup = cases[0]?.[0];
  if (!setup?.battle) return undefined;
  const { length } = setup.fighters;
  return {
    kind: `${setup.game} ${length > 2 ? 'squads' : 'duel'}`,
    wantsOwnThread: trials * cases.length * length ** 2 >= LONG_BATTLES,
  };
}
