import { Forbidden } from '../../../core/errors.js';
import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import type { Any } from '../../../core/types.js';
import type { Order } from '../../../engine/rules/rule.js';
import type { Fields, Values } from '../../../language/fields.js';
import { choice, fighterName, list, optional, reactionName, weaponName, whole } from '../../../language/fields.js';
import { effectName } from '../attack/effect-names.js';
import { chosenResponse, reactTo, scriptedResponse } from '../attack/responses.js';
import { Attack } from '../attack/sequence.js';
import { Volley } from '../attack/volley.js';
import type { CombatPlay } from '../costs.js';
import type { Fighter } from '../fighter.js';
import { engagementOf } from '../movement/engagement.js';
import { RUN, WALK } from '../movement/gait.js';
import { strideOf } from '../movement/stride.js';
import { gradeKey, gradeOf, hardest } from '../rolls/grades.js';
import { LOCATIONS } from '../status/locations.js';
import { skirmishing } from '../traits/list.js';
import { type Weapon, weaponFor, weaponsFor } from '../weapon.js';
import { combatAction, enemyOf } from './action.js';

export const mannerOptions = {
  weapon: optional(weaponName('The weapon; by default the first listed, or in a battle the most promising')),
  location: choice('Where Choose Location strikes', LOCATIONS, { default: 'head' }),
  effects: optional({
    ...list("Special effects to take in place of the fighter's own list", effectName),
    default: undefined,
  }),
};

export const strikeOptions = {
  ...mannerOptions,
  target: optional(fighterName('The enemy to attack')),
  reaction: reactionName,
  reactTo,
  with: optional(weaponName('The weapon that the target parries with')),
  grade: gradeKey('One more grade on the attack roll'),
};

const rounds = optional(whole('Rounds of full-automatic fire; by default the cyclic rate', { min: 1, max: 1000 }));

export const attackOptions = {
  ...strikeOptions,
  targets: list('Enemies to share full-automatic fire among', fighterName('An enemy')),
  rounds,
};

export const attackLineOptions = {
  ...mannerOptions,
  rounds,
  spread: whole('Enemies to share full-automatic fire among', { default: 1, min: 1, max: 100 }),
};

/** One who can shoot does not walk up to an enemy for the sake of a slightly better blow. */
const LAST_RESORT = 0.01;

export const isArm = ({ isSpell }: Weapon) => !isSpell;

function gaitFor({ bearer, isMelee }: Weapon): number {
  return !isMelee && bearer.has(skirmishing) ? RUN : WALK;
}

export function scriptedAttack(
  order: Pick<Order<Fighter, Fields, typeof attackOptions>, 'actor' | 'options' | 'part'>,
  grade: string,
): CombatPlay {
  const { actor, options } = order;
  const weapon = weaponFor(actor, options.weapon, isArm, 'weapon');
  const isShared = options.targets.length > 0;
  if (isShared && options.target !== undefined)
    throw new Forbidden('Give "target" or "targets", not both.', ['targets']);
  if (options.targets.length > 1 && !weapon.keys.modes.includes('full-automatic'))
    throw new Forbidden(`Only the full-automatic mode has several targets, and ${weapon.name} lacks it.`, ['targets']);
  const targets = isShared
    ? [...new Set(options.targets)].map((id) => enemyOf(actor, id, 'targets'))
    : [enemyOf(actor, options.target)];
  const attack = new Attack(weapon, { ...options, grade: hardest(gradeOf(grade), gradeOf(options.grade)) });
  const volley = new Volley(attack, scriptedResponse(order, attack, targets, options), options.rounds, targets);
  const firstOpen = (state: State) => {
    for (let i = 0; i < targets.length; i++) if (attack.barred(state, targets[i]) === undefined) return targets[i];
    return targets[0];
  };
  return {
    gait: gaitFor(weapon),
    barred: (state) => attack.barred(state, isShared ? firstOpen(state) : targets[0]),
    perform: (state, dice) => volley.fire(state, dice, isShared ? firstOpen(state) : targets[0], targets.length - 1),
  };
}

/** An attack from where the fighter stands, with each weapon that a line allows. */
export function attacksFor(
  actor: Fighter,
  options: Values<typeof attackLineOptions>,
  grade: string,
): (CombatPlay & { attack: Attack })[] {
  const respond = chosenResponse(actor);
  return weaponsFor(actor, options.weapon, isArm, 'weapon').map((weapon) => {
    const attack = new Attack(weapon, { ...options, grade: gradeOf(grade) });
    const fired = Math.min(options.rounds ?? Infinity, weapon.keys.cyclicRate);
    const volley = new Volley(attack, respond, fired, options.spread > 1 ? actor.enemies : []);
    return {
      attack,
      weapon,
      label: `with ${weapon.name}`,
      gait: gaitFor(weapon),
      promise: (state, target) => attack.promise(state, target),
      barred: (state, target) => attack.barred(state, target),
      perform: (state, dice, target) => volley.fire(state, dice, target, options.spread - 1),
    };
  });
}

export const attack = combatAction({
  id: 'attack',
  name: 'Attack',
  summary:
    'Roll Combat Style against any reaction. The better level wins special effects, and a hit rolls damage and location.',
  type: 'proactive',
  gait: WALK,
  ownsKnobs: true,
  knobs: { grade: gradeKey('A grade on every attack roll') },
  options: attackOptions,

  lineOptions: attackLineOptions,
  ways: [{ spread: 2 }],
  plays(order) {
    const { world, battle, actor, knobs, options } = order;
    if (!battle) return [scriptedAttack(order as Any, knobs.grade)];
    const { distance, stopAt } = engagementOf(world);
    const stride = strideOf(actor);
    const shoots = actor.weapons.some((weapon) => isArm(weapon) && !weapon.isMelee);
    return attacksFor(actor, options as Any, knobs.grade).map(({ attack, ...play }): CombatPlay => {
      if (!attack.weapon.isMelee) return { ...play, targets: actor.enemies, reach: attack.weapon.keys.range?.[2] };
      const isInReach = (state: State, target: Fighter) => attack.outOfReach(state, target) === undefined;
      // A walk is spent alongside actions, so a blow may come at the end of one.
      return {
        ...play,
        targets: actor.enemies,
        reachNow: (state) => distance + (stride.hindered(state) ? 0 : stride.metresLeft(state, WALK)),
        promise: (state, target) =>
          attack.promise(state, target) * (shoots && !isInReach(state, target) ? LAST_RESORT : 1),
        barred: (state, target) =>
          attack.hindered(state, target) ??
          (isInReach(state, target) || stride.canReach(state, target.at, WALK, distance)
            ? undefined
            : 'the target is too far'),
        perform(state, dice, target) {
          const arrives =
            isInReach(state, target) ||
            stride.goTo(state, dice, target.at, stride.metresLeft(state, WALK), stopAt, distance);
          if (arrives && attack.barred(state, target) === undefined) play.perform(state, dice, target);
          else stride.giveUp(state);
        },
      };
    });
  },
});

/** The fighter's ordinary attacks, for weighing it up and for attacks that no line describes. */
export const plainAttacksOf = once((fighter: Fighter) => {
  const grade = gradeOf(fighter.world.knobs(attack, fighter).grade);
  return fighter.weapons.filter(isArm).map((weapon) => new Attack(weapon, { grade }));
});
