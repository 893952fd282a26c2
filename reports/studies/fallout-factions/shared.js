// What the sections share.
export const WINS = 'win chance';
export const CREWS = { Scavvers: 'operators-scavver', 'Made Men': null, Brutes: 'super-mutant-brute' };

/** Runs one of the study's files, with another crew than its own if one is named. */
export const runner =
  (steelyard) =>
  (file, crew, flags = '') => {
    const set = CREWS[crew] ? ` --set profiles.soldier.profile=${CREWS[crew]}` : '';
    return steelyard(`run reports/studies/fallout-factions/${file}.yaml${set}${flags} --threads 1`);
  };

/** The two intervals do not meet. */
export const beats = (one, other) => one.isAbove(other.interval[1]);
export const level = (one, other) => !beats(one, other) && !beats(other, one);
