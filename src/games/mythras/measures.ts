import { kebab } from '../../core/names.js';
import type { State } from '../../core/state.js';
import type { Measure } from '../../engine/measure.js';
import { counter } from '../../engine/measure.js';
import type { Fighter } from './fighter.js';
import { engagementOf, holderOf } from './movement/engagement.js';
import type { SkillId } from './rolls/skills.js';
import { SKILL_IDS } from './rolls/skills.js';
import { worstWound } from './status/wounds.js';
import { HELD, type Weapon } from './weapon.js';

export const hits = counter('hits', 'blows or rounds that landed, parried or not');
export const crits = counter('crits', 'attack rolls that were critical');
export const effectsWon = counter('effects-won', 'special effects won, used or not');
export const damageDealt = counter('damage-dealt', 'hit points that others lost to it');
export const damageTaken = counter('damage-taken', 'hit points that it lost');
export const pushed = counter('pushed', 'metres that it was pushed');

type Source = Measure<Fighter>['of'];
const is = (id: string, meaning: string, phrase: string, of: Source): Measure<Fighter> => ({
  id,
  kind: 'flag',
  meaning,
  phrase,
  of,
});
const level = (id: string, meaning: string, of: Source): Measure<Fighter> => ({ id, kind: 'count', meaning, of });
const when =
  (holds: (state: State, fighter: Fighter) => unknown): Source =>
  (fighter) =>
  (state) =>
    holds(state, fighter) ? 1 : 0;

const overWeapons =
  (figure: (state: State, weapon: Weapon) => number) =>
  ({ weapons }: Fighter) =>
  (state: State) => {
    let sum = 0;
    for (let i = 0; i < weapons.length; i++) sum += figure(state, weapons[i]);
    return sum;
  };

const skillMeasure = (id: SkillId | 'ride') =>
  level(kebab(id), 'the skill, ungraded', ({ keys }) => {
    const value = keys[id];
    return () => value;
  });

export const measures: readonly Measure<Fighter>[] = [
  ...[hits, crits, effectsWon, damageDealt, damageTaken, pushed],
  is('out-of-action', 'out of action', 'puts {} out of action', ({ removed }) => removed),
  is('dead', 'dead', 'kills {}', ({ dead }) => dead),
  is('prone', 'prone, or out of action', 'leaves {} prone', ({ prone }) => prone),
  is('bleeding', 'bleeding', 'leaves {} bleeding', ({ bleeding }) => bleeding),
  is('grappled', 'gripped, or with a weapon pinned', 'leaves {} grappled', when(holderOf)),
  is('jammed', 'with a jammed Firearm', "jams {}'s gun", (fighter) => {
    const jams = overWeapons((state, { jammed }) => state[jammed])(fighter);
    return (state) => Math.min(1, jams(state));
  }),
  is('mounted', 'in the saddle', 'leaves {} mounted', ({ mounted }) => mounted),
  is('alerted', 'alerted by Assess Situation, or by a friend', 'alerts {}', ({ alerted }) => alerted),
  is(
    'surprised',
    'still hampered by surprise',
    'leaves {} surprised',
    when((state, { surprise }) => state[surprise]),
  ),
  is('engaged', 'engaged with an enemy', 'leaves {} engaged', (fighter) => {
    const engagement = engagementOf(fighter.world);
    return (state) => Number(fighter.onTable(state) && engagement.isEngaged(state, fighter));
  }),
  is(
    'delaying',
    'delaying',
    'leaves {} delaying',
    when((state, { reserved }) => state[reserved]),
  ),
  is(
    'holding-spell',
    'holding a finished spell',
    'leaves {} holding a spell',
    when((state, fighter) => fighter.heldSpell(state)),
  ),
  level(
    'wound',
    'its worst wound: 0 none, 1 Minor, 2 Serious, 3 Major',
    (fighter) => (state) => worstWound(state, fighter),
  ),
  level('stunned', 'Turns of stun still to come', ({ stunned }) => stunned),
  level('fatigue', 'levels of Fatigue', ({ fatigue }) => fatigue),
  level('action-points', 'Action Points left this round', ({ actionPoints }) => actionPoints),
  level('luck-points', 'Luck Points left', ({ luckPoints }) => luckPoints),
  level('magic-points', 'Magic Points left', ({ magicPoints }) => magicPoints),
  level(
    'ammo',
    'rounds left in all its weapons',
    overWeapons((state, { ammo }) => state[ammo]),
  ),
  level(
    'weapons-held',
    'weapons in hand',
    overWeapons((state, { place }) => (state[place] === HELD ? 1 : 0)),
  ),
  level('initiative', 'its initiative; 0 until it is rolled', ({ initiative }) => initiative),
  level('armour', 'armour points left, summed over the seven locations', ({ armour }) => (state) => {
    let sum = 0;
    for (let i = 0; i < armour.length; i++) sum += state[armour[i]];
    return sum;
  }),
  // A skill that was left out is at its base, which the key alone does not say.
  ...[...SKILL_IDS, 'ride' as const].map(skillMeasure),
];
