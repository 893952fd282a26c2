import { once } from '../../core/once.js';
import type { Measure } from '../../engine/measure.js';
import { counter } from '../../engine/measure.js';
import type { Unit } from './fighter.js';

export const attackDice = counter('attack-dice', 'Aim and Fight dice rolled, not counting re-rolls');
export const hits = counter('hits', "hits after Parry, with Brutal's, even those that found nobody left");
export const crits = counter('crits', 'critical hits among them');
export const damageDealt = counter('damage-dealt', 'enemy models that its hits removed');
export const damageTaken = counter('damage-taken', 'models that it lost to Wounds');

/** Distances are kept in these parts of an inch. */
export const PARTS = 10_000;
export const travelled = once((unit: Unit) => unit.slot());

const condition = (id: 'stunned' | 'disordered' | 'hunkered', name: string): Measure<Unit> => ({
  id,
  kind: 'flag',
  meaning: `${name}, and still on the table`,
  phrase: `leaves {} ${name}`,
  of: (unit) => (state) => (unit.onTable(state) ? state[unit[id]] : 0),
});

export const measures: readonly Measure<Unit>[] = [
  ...[attackDice, hits, crits, damageDealt, damageTaken],
  {
    id: 'models-left',
    kind: 'count',
    meaning: 'its models on the table',
    of: (unit) => (state) => unit.survivors(state),
  },
  {
    id: 'out-of-action',
    kind: 'flag',
    meaning: 'with no model left',
    phrase: 'wipes {} out',
    of: ({ removed }) => removed,
  },
  { id: 'fled', kind: 'flag', meaning: 'removed by a Yeller Check', phrase: 'makes {} flee', of: ({ fled }) => fled },
  ...[condition('stunned', 'Stunned'), condition('disordered', 'Disordered'), condition('hunkered', 'Hunkered')],
  {
    id: 'engaged',
    kind: 'flag',
    meaning: 'Engaged with an enemy',
    phrase: 'leaves {} Engaged',
    of: (unit) => (state) => Number(unit.onTable(state) && unit.isEngaged(state)),
  },
  { id: 'fortune-left', kind: 'count', meaning: 'Fortune chips unspent', of: ({ fortune }) => fortune },
  {
    id: 'inches-moved',
    kind: 'count',
    meaning: 'all that it has moved, rounded down',
    of(unit) {
      const slot = travelled(unit);
      return (state) => Math.floor((state[slot] + 5) / PARTS);
    },
  },
  {
    id: 'points',
    kind: 'count',
    meaning: 'the cost of its starting models, with Special Issue',
    of(unit) {
      const points = unit.totalCost();
      return () => points;
    },
  },
];
