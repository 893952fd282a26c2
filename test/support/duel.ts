/** Two Warcry fighters an inch apart. `one` hits on 4+ with four dice for 2/4. */
export function duel({ one = {}, two = {}, ...rest } = {}) {
  return {
    game: 'warcry',
    weapons: {
      sword: { range: 1, attacks: 4, strength: 4, damage: '2/4' },
      bow: { range: '3-20', attacks: 2, strength: 4, damage: '1/4' },
    },
    fighters: {
      one: { side: 'a', at: [0, 0], toughness: 4, wounds: 20, weapons: ['sword', 'bow'], ...one },
      two: { side: 'b', at: [1, 0], toughness: 4, wounds: 20, weapons: ['sword'], ...two },
    },
    steps: [blow()],
    ...rest,
  };
}

export function blow(options = {}) {
  return { actor: 'one', action: 'attack', weapon: 'sword', target: 'two', ...options };
}
