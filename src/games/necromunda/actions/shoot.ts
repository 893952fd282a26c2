import { Forbidden, Misread } from '../../../core/errors.js';
import { fighterName, optional, point, type Values, weaponName } from '../../../engine/fields.js';
import { action, type Fighter } from '../fighter.js';
import { nerveTests } from '../nerve.js';
import { type FireMode, Shot } from '../shooting/shot.js';
import { needsRoll } from '../shooting/to-hit.js';

export const shotOptions = {
  weapon: weaponName('The weapon to fire'),
  target: optional(fighterName('The enemy to shoot at')),
  point: optional(point('In place of a target, where to send a Blast or Template')),
};

/** The shot that a step describes. */
export function orderedShot(actor: Fighter, options: Values<typeof shotOptions>, mode?: FireMode): Shot {
  const { world } = actor;
  if ((options.target === undefined) === (options.point === undefined))
    throw new Misread('A shot needs either a "target" or, for a Blast or Template, a "point".');
  const target = options.target === undefined ? undefined : world.fighter(options.target);
  if (target?.side === actor.side)
    throw new Forbidden(`${actor.name} can shoot only at an enemy, and ${target.name} is not one.`, ['target']);
  return new Shot(actor.weapon(options.weapon), options.point && world.spot(options.point), mode);
}

export const shoot = action({
  id: 'shoot',
  name: 'Shoot',
  summary: 'Fire one shot: roll to hit and roll Firepower, then wound, save and injure.',
  cost: 'Basic',
  options: shotOptions,

  compile({ world, actor, options }) {
    const shot = orderedShot(actor, options);
    const testNerves = nerveTests(world);
    return {
      barred: (state, target) => shot.barred(state, target),
      perform(state, dice, target) {
        const aim = state[actor.aim];
        const need = shot.need(state, target, aim);
        if (needsRoll(need)) dice.story?.because(...shot.toHit.reasons(state, target, aim));
        state[actor.aim] = 0;
        shot.fire(state, dice, target, need);
        testNerves?.(state, dice);
      },
    };
  },
});
