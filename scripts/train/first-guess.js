// Where training starts: attack, and go towards the enemy or the objective. It would get there unaided, but slowly.
const move = {
  always: 0.5,
  shot: 3,
  reach: 2,
  approach: 2,
  errand: 2,
  objective: 2,
  exposure: -0.3,
  cover: 0.5,
  line: -1,
  spare: 3,
  chase: 0.5,
};
const effect = { always: -1, nothing: -4, harm: 8, boost: 2, boostNow: 2, boostLater: 3, heal: 3, ward: 3, pace: 0.5 };

const FIRST_GUESS = {
  attack: { always: 3, harm: 5, removal: 2, quality: 1, down: -1, friends: -0.5, hasty: -3 },
  'first move': move,
  'last move': move,
  'errand to fetch': { nearer: 2, there: 3 },
  'errand to break through': { urgent: 6 },
  'new action': effect,
  'new reaction': effect,
  'who activates': { shot: 1, deadly: 1, fighting: 1, race: 2 },
  outlook: { force: 1.5, points: 0.2, held: 0.3, zone: 0.5 },
};

/** A Mythras charger arrives alone and unable to parry, which the harm of its attack does not show. */
export const firstGuessFor = (name) =>
  name === 'mythras' ? { ...FIRST_GUESS, 'use charge': { always: -7 } } : FIRST_GUESS;

/** What a weight is when it is first met. `advice` has, by group, the condition under which a ready list uses its rule. */
export function restOf(group, name, advice) {
  // A Delay costs too little for training to unlearn it, and is of no use to a player that has not learned to Interrupt.
  if (group === 'use delay') return name === 'always' ? -1 : 0;
  // An action must start near an attack's score to be tried at all. A reaction has only to beat doing nothing.
  if (advice.get(group)?.when === name) return advice.get(group).isReaction ? 2.5 : 6.5;
  if (group.startsWith('answer ')) return { usual: group.includes('location') ? 0 : 2, merit: 6 }[name] ?? 0;
  if (!group.startsWith('use ')) return 0;
  // A rule is left alone until it proves useful, and more so a way of it that is not the usual one.
  return name === 'always' && !group.includes('objective') ? -1 : 0;
}
