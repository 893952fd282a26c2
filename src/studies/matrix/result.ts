import type { Estimate, Interval } from '../../stats/results.js';
import type { RoundRobin } from './round-robin.js';

/** What a field of results shows. A score is a share of fights won, with a draw as half a win. */
export interface Matrix extends Pick<RoundRobin, 'game' | 'caveat' | 'seed' | 'mode' | 'profiles'> {
  format: 1;
  pairings: { exact: number; sampled: number; fights: number; draws: number };
  /** Best first. Every `entrant` elsewhere is an index into this list. */
  entrants: Entrant[];
  fit: RatingFit;
  grid: WinGrid;
  equilibrium: Equilibrium;
  /** Absent where no entrant has a cost. */
  pricing?: Pricing;
  characteristics: Characteristics;
  setUp: string[];
  warnings: string[];
}

export interface Entrant {
  name: string;
  factions: string[];
  cost?: number;
  /** Entrants with the same number fight alike. */
  profile: number;
  rank: number;
  /** The best and the worst rank among the entrants that it cannot be told from. */
  ranks: Interval;
  /** 0 breaks even against the field, and a lead of 400 is odds of ten to one. */
  rating: number;
  interval: Interval;
  /** It all but never loses, or wins, so the fights set no limit to its rating on one side. */
  bound?: 'at-least' | 'at-most';
  /** Against every other profile. */
  score: Estimate;
  againstMix: Estimate;
  dominatedBy?: Mention;
  suggestedCost?: Estimate;
  /** Absent where noise could explain the gap. */
  price?: 'under' | 'over';
}

export interface Mention {
  entrant: number;
  name: string;
}

/** How well one number for each entrant predicts the pairings. */
export interface RatingFit {
  /** The share of the scores' variance, beyond noise. Null where all pairings are even. */
  explained: number | null;
  /** The root mean square of score less prediction, beyond noise. */
  miss: number;
  /** The pairing that the ratings predict worst, if that is beyond noise. */
  surprise?: { winner: Mention; loser: Mention; score: Estimate; predicted: number };
  /** For each count here, that many entrants from the top all but never drop a fight to the rest. */
  breaks: number[];
}

export interface WinGrid {
  /** The first and last entrant of each row and column. */
  bands: Interval[];
  /** The share of fights that the row won against the column; null where both are one profile. */
  wins: (number | null)[][];
}

export interface Equilibrium {
  /** Largest share first. Those that only come in under resampling have a share of 0. */
  mix: MixShare[];
  /** False where the mix needs more profiles than the solver takes, and this one can still be beaten. */
  settled: boolean;
  resamples: number;
}

/** Names the first entrant of a profile, and stands for all of them. */
export interface MixShare extends Mention {
  share: number;
  /** The middle 95% of the resampled shares. Null where sampled fights could not be resampled. */
  interval: Interval | null;
  /** The share of the resampled mixes that it is in. */
  presence: number | null;
}

export interface Pricing {
  /** Why no cost is suggested. */
  unpriced?: 'too-few' | 'one-cost' | 'no-trend' | 'no-exchange-rate';
  /** Duels: the share by which cost rises over 100 rating points, around a rating of 0. */
  rise?: Estimate;
  /** Duels: the share of the variance of log cost that ratings explain. */
  explained?: number;
  /** Equal points: how the ratings of this roster move as cost doubles. */
  tilt?: Estimate;
  /** Equal points: what doubling its cost does to the rating of an entrant that is otherwise the same. */
  doubling?: Estimate;
}

export interface Characteristics {
  /** Empty where there are too few profiles to tell the characteristics apart. */
  worth: Worth[];
  /** The share of the ratings' variance that they explain. */
  explained: number | null;
  constant: string[];
  /** Left out, as it follows from those named, whose worth therefore includes its own. */
  collinear: { name: string; follows: string[] }[];
  /** Vary, but had too few profiles to be fitted. */
  unfitted: string[];
}

/** What one more of a characteristic goes with, while the others stay the same. */
interface Worth {
  name: string;
  /** Its standard deviation among the profiles. */
  sd: number;
  rating: Estimate;
  /** In suggested cost. */
  points?: Estimate;
  /** In listed cost. */
  charged?: Estimate;
}
