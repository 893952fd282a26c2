import { Forbidden } from '../../../core/errors.js';
import { once } from '../../../core/once.js';
import { BestPoint } from '../../../engine/movement/best-point.js';
import type { Play } from '../../../engine/rules/play.js';
import type { Spot } from '../../../engine/table/spot.js';
import {
  disputed,
  fighterName,
  flag,
  list,
  optional,
  point,
  type Values,
  weaponName,
  whole,
} from '../../../language/fields.js';
import { bonus, type PaidBonus } from '../attack/bonus.js';
import { Attack } from '../attack/sequence.js';
import { chosenSupport, scriptedSupport } from '../attack/support.js';
import { oneAction } from '../costs.js';
import { action, type Fighter } from '../fighter.js';
import { area, spreadOf } from '../traits/area.js';
import type { Weapon } from '../weapon.js';
import { attackPlay, attackStep, weaponsOf } from './attack.js';
import { attackLineOptions, attackOptions, bonusDiceKnob } from './attack-keys.js';

const openFireOptions = {
  weapon: weaponName('The pistol, rifle, heavy weapon or grenade'),
  target: optional(fighterName('The enemy to shoot; for an Area, the model on whose centre it lands')),
  point: optional(point('Where an Area lands')),
  ...attackOptions,
  supporters: list('Friends that give supporting fire if they can, in order of choice', fighterName('A friend')),
};

export const openFire = action({
  id: 'open-fire',
  name: 'Open Fire',
  summary: 'An Unengaged model shoots. Beyond Effective Range the test is Unlucky: just the printed dice.',
  cost: oneAction,
  from: 'unengaged',
  knobs: {
    wideOpenDice: bonusDiceKnob('when the Target has no cover'),
    harmDice: bonusDiceKnob('for each Harm on the Target'),
    supportDice: bonusDiceKnob('for each supporter'),
    longRangeBonusDice: disputed(flag('A shot beyond Effective Range keeps its Bonus Dice, though not its Luck')),
  },
  options: openFireOptions,

  lineOptions: {
    ...attackLineOptions,
    longShots: flag('Shoot beyond Effective Range too', true),
    supporters: whole('The most friends to take supporting fire from', { default: 0, min: 0, max: 100 }),
  },
  ways: [{ supporters: 1 }, { supporters: 100 }],

  plays(order): Play<Fighter>[] {
    const { world, actor, knobs, options } = order;
    const wanted = options.supporters as number;
    const support = wanted > 0 ? [chosenSupport(actor, wanted, knobs.supportDice)] : [];
    return weaponsOf(order, gunsOf(actor)).map((weapon) => {
      const spot = weapon.has(area) ? world.spot() : undefined;
      const play = attackPlay(order, weapon, (aimed) => shot(actor, weapon, [...aimed, ...support], spot));
      if (spot) return atBestPoint(play, play.attack, options.longShots === true);
      return { ...play, reach: options.longShots ? undefined : weapon.range };
    });
  },

  compile(order) {
    const { world, actor, knobs, options } = order;
    const [weapon] = weaponsOf(order, gunsOf(actor));
    const named = namedTarget(actor, weapon, options as Values<typeof openFireOptions>);
    const spot = options.point && world.spot(options.point);
    const play = attackPlay(order, weapon, (aimed) => {
      const supporters = [...new Set(options.supporters as string[])].map((id) => world.fighter(id));
      const logs = supporters.map((model) => ({ model, log: order.part(`support from ${model.name}`) }));
      const support = logs.length > 0 ? [scriptedSupport(actor, logs, knobs.supportDice)] : [];
      return shot(actor, weapon, [...aimed, ...support], spot);
    });
    const step = attackStep(order, play);
    const tooFar = order.unmoved(actor, named) && play.attack.tooFar(world.layout.start(), named);
    if (!tooFar) return step;
    const key = options.point ? 'point' : 'target';
    throw new Forbidden(`The ${key} is beyond the ${weapon.range}" of ${weapon.name}: ${tooFar}.`, [key]);
  },
});

export const gunsOf = (model: Fighter) => model.weapons.filter(({ melee }) => !melee);

const bestPointOf = once((model: Fighter) => once((weapon: Weapon) => new BestPoint(model, spreadOf(model, weapon))));

/** In a battle an Area lands where it catches the Target and as many other enemies as it can. */
function atBestPoint(play: Play<Fighter>, attack: Attack, longShots: boolean): Play<Fighter> {
  const { attacker, weapon } = attack;
  const [bestPoint, point] = [bestPointOf(attacker)(weapon), attack.point as Spot];
  return {
    ...play,
    reach: longShots ? undefined : weapon.range + spreadOf(attacker, weapon).radius,
    barred: undefined,
    allows(state, target) {
      const { caught, inRange } = bestPoint.on(state, target);
      if (caught === -Infinity || !(inRange || longShots)) return false;
      return attack.vetoed(state, target, !inRange) === undefined && (play.allows?.(state, target) ?? true);
    },
    caught: (state, target) => bestPoint.on(state, target).caught,
    perform(state, dice, target) {
      const { x, y } = bestPoint.on(state, target);
      point.place(state, x, y);
      attack.resolve(state, dice, target);
      // Left where it was, it would keep equal positions apart in the exact solver.
      point.place(state, 0, 0);
    },
  };
}

export function shot(actor: Fighter, weapon: Weapon, paidBonuses: readonly PaidBonus[] = [], point?: Spot): Attack {
  const { wideOpenDice, harmDice, longRangeBonusDice } = actor.world.knobs(openFire, actor);
  const wideOpen = bonus('Wide Open', (state, target) => (target.isWideOpenTo(state, actor) ? wideOpenDice : 0));
  return new Attack(actor, weapon, {
    bonuses: [wideOpen],
    harmDice,
    paidBonuses,
    point,
    longRangeBonusDice,
  });
}

/** The model that the deed will be handed: for a point, the actor. */
function namedTarget(actor: Fighter, weapon: Weapon, options: Values<typeof openFireOptions>): Fighter {
  const hasArea = weapon.has(area);
  if (options.point) {
    if (!hasArea) throw new Forbidden(`${weapon.name} has no Area, so it needs a "target", not a "point".`, ['point']);
    if (options.target !== undefined) throw new Forbidden('Give an Area a "point" or a "target", not both.', ['point']);
    return actor;
  }
  if (options.target === undefined) throw new Forbidden(`Open Fire needs a "target"${hasArea ? ' or a "point"' : ''}.`);
  const target = actor.world.fighter(options.target);
  if (!hasArea && target.side === actor.side)
    throw new Forbidden(`${target.name} is not an enemy of ${actor.name}.`, ['target']);
  return target;
}
