import { createState } from '../../src/core/state.js';
import { seededDice } from '../../src/dice/generators.js';
import { READY_MISSIONS } from '../../src/engine/battle/ready-missions.js';

export const MISSIONS = Object.keys(READY_MISSIONS);

const line = [
  [0, 0],
  [-1, 1.5],
  [0, -1.5],
];
/** A small mixed force for each game. */
export const FORCES = {
  warcry: [{ profile: 'iron-legionary', count: 2 }, { profile: 'plains-runner' }, { profile: 'judicator' }],
  necromunda: [
    { profile: 'orlock-gunner', weapons: ['lasgun', 'frag-grenade'], count: 2 },
    { profile: 'goliath-bruiser', weapons: ['axe', 'laspistol'] },
  ],
  'fallout-factions': [{ profile: 'operators-scavver', count: 2 }, { profile: 'raider-psycho' }],
  mythras: [
    { profile: 'goblin', count: 2 },
    { profile: 'goblin', weapons: ['bow', 'dagger'] },
  ],
  'wild-west-exodus': [
    { profile: 'union-skirmishers', models: 3, formation: line },
    { profile: 'k9-attack-dogs', models: 3, formation: line },
  ],
};

export function mirrored(game, keys = {}, [a, b] = [{}, {}]) {
  const force = (side, own) =>
    FORCES[game].map((card, i) => [`${side}-${'xyz'[i]}`, { ...card, side, base: 1, ...own }]);
  return { game, fighters: Object.fromEntries([...force('a', a), ...force('b', b)]), ...keys };
}

/** Fights one battle, and shows `see` each position beside the one before. */
export function stepThrough({ start, battle }, seed, see = (_now, _before) => {}) {
  const [state, before] = [createState(start.length), createState(start.length)];
  const dice = seededDice(seed);
  dice.stream.begin();
  state.set(start);
  while (!battle.isOver(state)) {
    before.set(state);
    battle.advance(state, dice);
    see(state, before);
  }
  return state;
}
