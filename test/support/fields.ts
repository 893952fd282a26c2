import seedrandom from 'seedrandom';

export const odds = (lead) => 1 / (1 + 10 ** (-lead / 400));

/**
 * A field in which profile i beats j with `chance(i, j)`, for i < j, in the fights that are not drawn.
 * With `fights` it is sampled, and otherwise exact. Each entrant has its own profile unless it names one.
 */
export function fieldOf(entrants, chance, { fights = 0, draws = 0, seed = 'planted', mode = 'duel' } = {}) {
  const contenders = entrants.map((own, k) => ({
    name: `F${k}`,
    factions: [],
    profile: k,
    characteristics: {},
    ...own,
  }));
  const profiles = Math.max(...contenders.map(({ profile }) => profile)) + 1;
  const [wins, counts] = [new Float64Array(profiles ** 2), new Uint32Array(profiles ** 2).fill(fights)];
  const random = seedrandom.alea(seed);
  for (let i = 0; i < profiles; i++) {
    for (let j = i + 1; j < profiles; j++) {
      const first = chance(i, j) * (1 - draws);
      let [won, lost] = fights ? [0, 0] : [first, 1 - draws - first];
      for (let fight = 0; fight < fights; fight++) {
        const roll = random();
        if (roll < first) won++;
        else if (roll < 1 - draws) lost++;
      }
      wins[i * profiles + j] = won / (fights || 1);
      wins[j * profiles + i] = Math.max(0, lost) / (fights || 1);
    }
  }
  return { game: 'test', seed, mode, contenders, profiles, wins, fights: counts, setUp: [], warnings: [] };
}

/** A field that follows the given ratings. `more` gives the rest of an entrant. */
export function ratedField(ratings, options = {}, more = (_rating, _k) => ({})) {
  return fieldOf(ratings.map(more), (i, j) => odds(ratings[i] - ratings[j]), options);
}
