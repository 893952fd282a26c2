import { Forbidden } from '../../../core/errors.js';
import { disputed, fighterName, flag, list, optional, point, type Values, weaponName } from '../../../engine/fields.js';
import { Attack } from '../attack-sequence.js';
import { bonus, harmBonus } from '../bonus.js';
import { action, type Fighter, TARGET_REMOVED } from '../fighter.js';
import { support } from '../support.js';
import { area } from '../traits/area.js';
import type { Weapon } from '../weapon.js';
import { attackOptions, bonusDiceKnob, checkTurn, orderedAim, repeated } from './attack-step.js';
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
    if (supporters.length > 0) paidBonuses.push(support(actor, supporters, knobs.supportDice));
    const attack = new Attack(actor, weapon, {
      bonuses: [bonus('Wide Open', (_state, { cover }) => (cover ? 0 : knobs.wideOpenDice)), harmBonus(knobs.harmDice)],
      paidBonuses,
      point: options.point && world.spot(options.point),
      longRangeBonusDice: knobs.longRangeBonusDice,
    });

    const tooFar = order.unmoved(actor, named) && attack.tooFar(world.layout.start(), named);
    if (tooFar) {
      const key = options.point ? 'point' : 'target';
      throw new Forbidden(`The ${key} is beyond the ${weapon.range}" of ${weapon.name}: ${tooFar}.`, [key]);
    }
    return repeated(order, {
      barred: (state, target) =>
        actor.cannotActUnengaged(state) ?? (target.onTable(state) ? attack.barred(state, target) : TARGET_REMOVED),
      perform: (state, dice, target) => attack.resolve(state, dice, target),
    });
  },
});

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
