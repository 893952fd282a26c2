// All that the player goes by. Each feature has the words with which a replay gives it as a reason.
// Harm is measured as a share of what its victim can still take, times what that fighter is worth.

/** A weight that is only a leaning towards one way of acting gives no reason that a reader could use. */
export const HABITUAL = 'habit';
const habits = <K extends string>(...names: K[]) =>
  Object.fromEntries(names.map((name) => [name, HABITUAL])) as Record<K, string>;

/** The position of a fighter who is to act. Each way of acting has a weight for each of these. */
export const CONTEXT = habits(
  'always',
  'acted',
  'close',
  'shot',
  'reach',
  'danger',
  'hurt',
  'late',
  'lead',
  'far',
  'brawler',
  'holding',
  'last',
  'errand',
  'urgent',
  'laden',
  'spare',
);

export const ATTACK = {
  always: 'the chance to attack',
  harm: 'the harm that it should do',
  removal: 'the chance to remove the target',
  progress: 'wearing the target down',
  quality: 'using its weapon at its best',
  ready: 'the target being yet to act',
  threat: 'the threat that the target is',
  objective: "the target's part in the mission",
  nearest: 'which enemy is nearest',
  down: 'the target being out of the fight',
  friends: 'friends in the line of fire',
  melee: 'friends beside the target',
  riposte: 'what the target would do in return',
  closing: 'having to close in',
  silences: 'the chance to remove the target before it acts',
  carrier: "the target's load",
  hasty: 'setting up a better attack',
  acted: 'the harm that it should do',
  late: 'the harm that it should do',
};

/** Each is what the move changes. They are weighed apart for a move that an attack could follow, and for any other. */
export const MOVE = {
  always: HABITUAL,
  shot: 'the attack that it would have from there',
  reach: 'bringing an enemy within a move',
  approach: 'coming nearer to its best range',
  danger: 'what those yet to act could do to it',
  exposure: 'what the enemy could do to it next',
  cover: 'cover',
  support: 'staying near its friends',
  line: 'a clear line of fire',
  length: HABITUAL,
  errand: 'coming nearer to the objective',
  objective: 'being on the objective',
  finale: 'what the enemy could do to it next',
  frail: 'its wounds',
  spare: 'the attack that it would have from there',
  chase: 'nearing an enemy who carries an objective',
  pressing: 'the need to press on',
  guarding: 'a lead to keep',
  leader: 'keeping its leader or its load safe',
  contact: 'closing with the enemy',
};

/** What a move does for the mission. These are weighed apart for each kind of errand. */
export const ERRAND = {
  nearer: 'coming nearer to the objective',
  urgent: 'the little time left to reach the objective',
  hopeless: 'the objective being too far to reach',
  nearly: 'bringing the objective within a move',
  there: 'being on the objective',
  lastChance: 'being on the objective at the end',
};

/**
 * Training teaches caution, and two cautious sides would stand off for ever. So a fighter with nothing to attack or to
 * hold, on a side that is not ahead, is bound to gain ground. This weight is not learned, and any gain at all counts
 * for `least` moves, which is more than training can learn to outweigh.
 */
export const RESOLVE = { words: 'the need to press on', weight: 6, least: 20 };

/** Nor can training teach a fighter to stay down or unarmed: to recover always scores this much more than doing nothing. */
export const RECOVERY = { words: 'being fit to fight again', weight: 1, lead: 0.5 };

/** What an action or a reaction that the player was not trained with is found to do. */
export const EFFECT = {
  always: HABITUAL,
  nothing: 'having no effect',
  harm: 'the harm that it should do',
  boost: 'the better attack that it brings',
  boostNow: 'the better attack that it brings',
  boostLater: 'the better attacks that it brings',
  heal: 'the wounds that it heals',
  ward: 'the harm that it wards off',
  pace: 'the speed that it brings',
};

export const AID = {
  hurt: "the friend's wounds",
  close: 'the enemy beside the friend',
  ready: 'the friend being yet to act',
};

export const REACTION = {
  always: HABITUAL,
  danger: 'the harm that is coming',
  doomed: 'being about to fall',
  shot: 'the attack that it could make itself',
  deadly: 'the chance to remove the enemy',
  ready: 'being yet to act',
  hurt: 'its wounds',
  late: HABITUAL,
  promise: 'the harm that it should do',
};

export const ACTIVATION = {
  shot: 'the attack that it has',
  deadly: 'the chance to remove an enemy',
  reach: 'the attack that a move would bring',
  first: 'striking before its enemy acts',
  danger: 'the danger that it is in',
  doomed: 'being about to fall',
  close: 'the enemy beside it',
  far: 'the distance to the enemy',
  hurt: 'its wounds',
  worth: 'its worth',
  brawler: HABITUAL,
  fighting: 'being fit to fight',
  laden: 'its load',
  idle: 'having nothing within reach',
  shares: 'striking before it is struck',
  race: 'the race for an objective',
  posted: 'the objective that it holds',
};

export const ANSWER = { usual: 'what is usual', late: HABITUAL, merit: 'what it should achieve' };
export const HABIT = { always: HABITUAL };

/** How a battle stands, from which its result is foretold. Only training reads these. */
export const OUTLOOK = [
  'turn',
  'force',
  'lateForce',
  'bodies',
  'points',
  'latePoints',
  'held',
  'zone',
  'ready',
  'shots',
  'reaches',
];

/** By name, each feature's place in its group. */
export function placesOf<K extends string>(features: Record<K, string>): Record<K, number> {
  return Object.fromEntries(Object.keys(features).map((name, place) => [name, place])) as Record<K, number>;
}

/** Room for one option's values of a group. */
export function valuesFor(features: object): Float64Array {
  return new Float64Array(Object.keys(features).length);
}
