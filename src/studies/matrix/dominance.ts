import { probit } from 'simple-statistics';
import type { Contender } from '../common/lineup/profiles.js';
import { LEAST_DOUBT, type Pairings, ROUNDING } from './pairings.js';
import type { RoundRobin } from './round-robin.js';

/** However few the fights, a shortfall of this much in one pairing is not put down to noise. */
const MOST_SHORTFALL = 0.05;

/**
 * For each entrant, best first, the place of one that leaves no reason to take it, or -1.
 * That one shares as many of its factions as any does, since a player can seldom choose across them.
 */
export function dominators(entrants: Contender[], pairings: Pairings, mode: RoundRobin['mode']): number[] {
  const outdoes = comparer(pairings);
  const dominates = (rival: Contender, own: Contender) => {
    // At equal points the fights have already charged for cost.
    if (mode === 'equal-points' || rival.cost === own.cost) return outdoes(rival.profile, own.profile, LEAST_DOUBT);
    if (rival.cost === undefined || own.cost === undefined || rival.cost > own.cost) return false;
    return rival.profile === own.profile || outdoes(rival.profile, own.profile, -ROUNDING);
  };
  return entrants.map((own) => {
    let [found, mostShared] = [-1, -1];
    entrants.forEach((rival, place) => {
      const shared = own.factions.reduce((count, faction) => count + Number(rival.factions.includes(faction)), 0);
      if (shared > mostShared && dominates(rival, own)) [found, mostShared] = [place, shared];
    });
    return found;
  });
}

/** Whether one profile is surely ahead of another by `margin` over the field, and behind against no opponent. */
function comparer({ size, scores, variances }: Pairings): (rival: number, own: number, margin: number) => boolean {
  // Each test is one of about as many as there are profiles.
  const z = probit(1 - 0.01 / size);
  const totals = (table: Float64Array) =>
    Array.from({ length: size }, (_, i) => table.subarray(i * size, (i + 1) * size).reduce((sum, each) => sum + each));
  const [totalScores, totalVariances] = [totals(scores), totals(variances)];
  return (rival, own, margin) => {
    // Their own pairing is in both totals, with opposite signs.
    const variance = totalVariances[rival] + totalVariances[own] + 2 * variances[rival * size + own];
    if ((totalScores[rival] - totalScores[own] - z * Math.sqrt(variance)) / size <= margin) return false;
    for (let opponent = 0; opponent < size; opponent++) {
      const theirs = rival * size + opponent;
      const ours = own * size + opponent;
      const shortfall = scores[ours] - scores[theirs];
      if (shortfall <= LEAST_DOUBT) continue;
      if (shortfall > MOST_SHORTFALL || shortfall ** 2 > z ** 2 * (variances[ours] + variances[theirs])) return false;
    }
    return true;
  };
}
