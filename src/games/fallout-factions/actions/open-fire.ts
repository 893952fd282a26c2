import { Forbidden } from '../../../core/errors.js';
import type { Play } from '../../../engine/battle/play.js';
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
} from '../../../engine/fields.js';
import type { Spot } from '../../../engine/table/spot.js';
import { bonus, type PaidBonus } from '../attack/bonus.js';
import { Attack } from '../attack/sequence.js';
import { chosenSupport, scriptedSupport } from '../attack/support.js';
import { attackPlay, weaponsOfLine } from '../battle/attack-play.js';
import { action, type Fighter, TARGET_REMOVED } from '../fighter.js';
import { area, needsSight, spreadOf } from '../traits/area.js';
import type { Weapon } from '../weapon.js';
import { attackLineOptions, attackOptions, bonusDiceKnob, checkTurn, orderedAim, repeated } from './attack-step.js';
import { checkEnemy } from './checks.js';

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
  cost: '1 Fatigue',
  knobs: {
    wideOpenDice: bonusDiceKnob('when the Target has no cover'),
    harmDice: bonusDiceKnob('for each Harm on the Target'),
    supportDice: bonusDiceKnob('for each supporter'),
    longRangeBonusDice: disputed(flag('A shot beyond Effective Range keeps its Bonus Dice, though not its Luck')),
  },
  options: openFireOptions,

  compile(order) {
    const { world, actor, knobs, options } = order;
    const weapon = actor.weapon(options.weapon);
    if (weapon.melee) throw new Forbidden(`${weapon.name} is a melee weapon, so it cannot Open Fire.`, ['weapon']);
    const named = namedTarget(actor, weapon, options);

    const paidBonuses = orderedAim(order, weapon);
    checkTurn(order, weapon);
    const supporters = [...new Set(options.supporters)].map((id) => {
      const model = world.fighter(id);
      return { model, log: order.part(`support from ${model.name}`) };
    });
    if (supporters.length > 0) paidBonuses.push(scriptedSupport(actor, supporters, knobs.supportDice));
    const spot = options.point && world.spot(options.point);
    const attack = shot(actor, weapon, paidBonuses, spot);
    const mustSee = needsSight(actor, weapon);
    const hidden = spot ? 'the point is hidden' : 'the Target is hidden';

    const tooFar = order.unmoved(actor, named) && attack.tooFar(world.layout.start(), named);
    if (tooFar) {
      const key = options.point ? 'point' : 'target';
      throw new Forbidden(`The ${key} is beyond the ${weapon.range}" of ${weapon.name}: ${tooFar}.`, [key]);
    }
    return repeated(order, {
      barred(state, target) {
        const unable = actor.cannotActUnengaged(state);
        if (unable !== undefined) return unable;
        if (!target.onTable(state)) return TARGET_REMOVED;
        return mustSee && !actor.sees(state, spot ?? target.at) ? hidden : attack.barred(state, target);
      },
      perform(state, dice, target) {
        attack.resolve(state, dice, target);
        actor.takeFatigue(state);
      },
    });
  },

  lineOptions: {
    ...attackLineOptions,
    longShots: flag('Shoot beyond Effective Range too', true),
    supporters: whole('The most friends to take supporting fire from', { default: 0, min: 0, max: 100 }),
  },
  ways: [{ aim: true }, { aim: false }, { supporters: 1 }, { supporters: 100 }],
  plays: (line): Play<Fighter>[] => shotPlays(line),
});

type Line = Parameters<NonNullable<typeof openFire.plays>>[0];

function shotPlays(line: Line): Play<Fighter>[] {
  const { world, actor, knobs, options } = line;
  const guns = actor.weapons.filter(({ melee }) => !melee);
  const support = options.supporters > 0 ? [chosenSupport(actor, options.supporters, knobs.supportDice)] : [];
  return weaponsOfLine(line, openFire, guns).map((weapon) => {
    const spot = weapon.has(area) ? world.spot() : undefined;
    const play = attackPlay(line, openFire, weapon, (aim) => shot(actor, weapon, [...aim, ...support], spot));
    if (options.longShots) return play;
    if (spot === undefined) return { ...play, reach: weapon.range };
    return {
      ...play,
      reach: weapon.range + spreadOf(actor, weapon).radius,
      allows: (state, target) => play.allows(state, target) && !play.armament.isLongShot(state, target),
    };
  });
}

export function shot(actor: Fighter, weapon: Weapon, paidBonuses: readonly PaidBonus[] = [], point?: Spot): Attack {
  const { wideOpenDice, harmDice, longRangeBonusDice } = actor.world.knobs(openFire, actor);
  const wideOpen = bonus('Wide Open', (state, target) => (target.isWideOpenTo(state, actor) ? wideOpenDice : 0));
  return new Attack(actor, weapon, {
    bonuses: [wideOpen],
    harmDice,
    usualBonusDice: wideOpenDice,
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
  if (!hasArea) checkEnemy(actor, target);
  return target;
}
