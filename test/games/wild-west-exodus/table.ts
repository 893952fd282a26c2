/** Every attribute is 4, so a check needs 6. `one` shoots at three models 5" away, with one die and no Piercing. */
export function showdown({ one, two, gun, act, before = [], after = [], others, ...rest } = {}) {
  return {
    game: 'wild-west-exodus',
    weapons: { gun: { type: 'ranged', rng: 10, ...gun }, knife: { type: 'melee' }, ...rest.armoury },
    fighters: {
      one: { side: 'a', at: [0, 0], weapons: ['gun', 'knife'], ...one },
      two: { side: 'b', at: [5, 0], models: 3, weapons: ['knife'], ...two },
      ...others,
    },
    steps: [...before, { actor: 'one', action: 'shoot', target: 'two', ...act }, ...after],
    ...Object.fromEntries(Object.entries(rest).filter(([key]) => key !== 'armoury')),
  };
}

export const having = (...rules) => ({ 'special-rules': rules });
