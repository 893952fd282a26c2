import { Forbidden } from '../../core/errors.js';
import type { State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import type { Combatant } from './combatant.js';
import { type Cost, WAIVED } from './cost.js';
import { Estimate } from './estimate.js';
import type { Play } from './play.js';
import type { ActionRule, Deed, Order, Target } from './rule.js';
import { objectionTo } from './switches.js';
import { wielding } from './under-way.js';

// An action states its plays once. This makes of them a step of a script, and the choices of a battle.

/** Whom an action that has such a target can be aimed at. */
export function targetsOf<F extends Combatant<F>>(actor: F, target: Target): readonly F[] {
  return { enemy: actor.enemies, friend: actor.friends, any: actor.others }[target];
}

/** The plays of a line of tactics, each with its cost, its targets and what it promises. */
export function playsOf<F extends Combatant<F>>(order: Order<F, Any, Any>, plays = order.rule.plays?.(order) ?? []) {
  return plays.map((play: Play<F>, place: number): Play<F> => {
    const { actor, rule } = order;
    const targets = play.aimless ? undefined : (play.targets ?? (rule.target && targetsOf(actor, rule.target)));
    const promised = !play.promise && targets === actor.enemies ? estimateOf(order, play, place) : undefined;
    const { caught } = play;
    const cost = costOf(order, play);
    return {
      ...paid(order, play),
      ...{ targets, promised, cost, unpaid: play.unpaid ?? play, unfit: cost?.waived?.(order, play).barred },
      label: play.label ?? (play.weapon && `with ${play.weapon.name}`),
      // The harm to the target, for each enemy that it would catch.
      promise: promised
        ? (state, target) => (caught?.(state, target) ?? 1) * promised(state, target).harm
        : play.promise,
    };
  });
}

/** A step: the action's own, if it has one, or else the first of its plays that the actor is able to make. */
export function stepOf<F extends Combatant<F>>(order: Order<F, Any, Any>): Deed<F> {
  const { world, actor, options } = order;
  const rule = order.rule as ActionRule<F>;
  const named = rule.target && options.target !== undefined ? world.fighter(options.target as string) : undefined;
  if (named && !targetsOf(actor, rule.target as Target).includes(named)) {
    const whom = { enemy: 'an enemy', friend: 'a friend', any: 'another fighter' }[rule.target as Target];
    throw new Forbidden(`${actor.name} can aim ${rule.name} only at ${whom}, and ${named.name} is not one.`, [
      'target',
    ]);
  }
  if (!rule.compile) return deedOf(order, rule.plays?.(order) ?? []);
  const deed = rule.compile(order);
  const { barred, perform } = watched(order, { barred: deed.barred.bind(deed), perform: deed.perform.bind(deed) });
  return { barred: barred as Deed<F>['barred'], perform };
}

/** Some plays as one step, with their cost. */
export function deedOf<F extends Combatant<F>>(order: Order<F, Any, Any>, plays: readonly Play<F>[]): Deed<F> {
  const { actor, rule } = order;
  if (plays.length === 0) throw new Forbidden(`${actor.name} has nothing to ${rule.name} with.`);
  const all = plays.map((play) => paid(order, play));
  const isAimed = rule.target !== undefined;
  const deeds = all.map(
    ({ unable, barred, perform }): Deed<F> => ({
      barred(state, target) {
        if (!actor.onTable(state)) return `the actor ${actor.absence(state)}`;
        return (
          unable?.(state) ??
          (isAimed && !target.onTable(state) ? `the target ${target.absence(state)}` : barred?.(state, target))
        );
      },
      perform,
    }),
  );
  if (deeds.length === 1) return deeds[0];
  const pick = (state: State) => {
    const able = all.findIndex(({ unable }) => unable?.(state) === undefined);
    return deeds[
      able >= 0
        ? able
        : Math.max(
            0,
            all.findIndex(({ weapon }) => weapon?.isHeld(state)),
          )
    ];
  };
  return {
    barred: (state, target) => pick(state).barred(state, target),
    perform: (state, dice, target) => pick(state).perform(state, dice, target),
  };
}

/** A knob called `cost` that names one of the game's costs takes the place of the rule's. */
function costOf({ world, rule, knobs, cost }: Order<Any, Any, Any>, play: Play<Any>): Cost | undefined {
  const own = world.game.costs?.find(({ id }) => id === knobs.cost) ?? rule.cost;
  return cost ?? play.cost ?? (typeof rule.cost === 'object' ? (own as Cost) : undefined);
}

/** The play as house rules see it: they may forbid it, answer it, or ask about its weapon. */
function watched<F extends Combatant<F>>({ world, rule, actor }: Order<F, Any, Any>, play: Play<F>): Play<F> {
  const { underWay } = world;
  if (!underWay) return play;
  const objection = objectionTo(rule, actor);
  const { barred, weapon } = play;
  const isGone = (state: State, target: F) => rule.target && !target.onTable(state) && 'the target is gone';
  // An action that is like another is declared where that one is, once it is paid for.
  const perform =
    rule.like || rule.kind !== 'action'
      ? play.perform
      : underWay.declared(actor, play.perform, (state, target) => isGone(state, target) || barred?.(state, target));
  return {
    ...play,
    barred: objection ? (state, target) => objection(state, target) ?? barred?.(state, target) : barred,
    perform: underWay.wielding(rule.kind === 'action' ? weapon : undefined, perform),
  };
}

export function paid<F extends Combatant<F>>(order: Order<F, Any, Any>, plain: Play<F>): Play<F> {
  const play = watched(order, plain);
  const payment =
    order.cost === WAIVED
      ? costOf({ ...order, cost: undefined }, play)?.waived?.(order, play)
      : costOf(order, play)?.payment(order, play);
  if (!payment) return play;
  const { barred: unpaid, pay, payAfter } = payment;
  const { unable, perform } = play;
  return {
    ...play,
    needs: payment.needs ?? play.needs,
    clearOf: payment.clearOf ?? play.clearOf,
    free: payment.free,
    takesNoAction: payment.takesNoAction,
    unable: unpaid && unable ? (state) => unpaid(state) ?? unable(state) : (unpaid ?? unable),
    allows: both(payment.allows, play.allows),
    plan: play.plan && both(payment.allows, play.plan),
    perform(state, dice, target) {
      if (pay?.(state, dice, target) === false) return;
      perform(state, dice, target);
      payAfter?.(state, dice);
    },
  };
}

function estimateOf<F extends Combatant<F>>(order: Order<F, Any, Any>, play: Play<F>, place: number) {
  const { actor, rule, options, knobs } = order;
  const name = () => JSON.stringify([rule.id, options, knobs, place]);
  const attack = wielding(order.world, play.weapon, play.estimate?.attack ?? play.perform);
  const estimate = new Estimate(actor, name, { ...play.estimate, attack });
  return (state: State, target: F) => estimate.of(state, target);
}

type Test = Play<Any>['allows'];

function both(one: Test, other: Test): Test {
  return one && other ? (state, target) => one(state, target) && other(state, target) : (one ?? other);
}
