import type { Contender } from '../common/lineup/profiles.js';

/** The results of everyone against everyone, before any analysis. */
export interface RoundRobin {
  game: string;
  caveat?: string;
  seed: string;
  mode: 'duel' | 'equal-points';
  contenders: Contender[];
  /** How many distinct profiles there are. */
  profiles: number;
  /**
   * At `[i * profiles + j]`, the share of fights that profile i won against profile j.
   * What is left of 1 after both sides' wins is draws.
   */
  wins: Float64Array;
  /** At `[i * profiles + j]`, how many fights the two had: 0 where solved exactly. */
  fights: Uint32Array;
  /** Plain sentences on how the fights were set up, and what they cannot see. */
  setUp: string[];
  warnings: string[];
}
