/** A fighter with 5 hit points in each leg and the head, 6 in the abdomen, 7 in the chest and 4 in each arm. */
const plain = { 'combat-style': 60, endurance: 50, 'special-effects': [] };

/** Faces of the hit location die. */
export const [LEG, CHEST, RIGHT_ARM, LEFT_ARM, HEAD] = [1, 10, 13, 16, 19];

/** `one` attacks `two` with a broadsword, a metre away. Neither has a damage modifier. */
export function bout({ one, two, blow, before = [], after = [], ...rest } = {}) {
  return {
    game: 'mythras',
    fighters: {
      one: { ...plain, side: 'a', at: [0, 0], weapons: ['broadsword'], ...one },
      two: { ...plain, side: 'b', at: [1, 0], weapons: ['broadsword'], ...two },
    },
    steps: [...before, { actor: 'one', action: 'attack', target: 'two', ...blow }, ...after],
    ...rest,
  };
}
