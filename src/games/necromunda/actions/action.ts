import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Play } from '../../../engine/battle/play.js';
import { choice, type Field, type Fields, type Values } from '../../../engine/fields.js';
import type { ActionRule, Deed } from '../../../engine/rule.js';
import type { World } from '../../../engine/world.js';
import { budgetOf, COSTS, type Cost } from '../battle/budget.js';
import type { Fighter } from '../fighter.js';
import type { Weapon } from '../weapon.js';
import { cannotAct, objectionsTo, type Stance, situation } from './stance.js';

/** One way to take an action: with this weapon, towards that place. Its cost and the actor's status are seen to. */
export interface Act extends Pick<Play<Fighter>, 'label' | 'targets' | 'preposition' | 'reach' | 'promise' | 'caught'> {
  readonly weapon?: Weapon;
  /** In place of the rule's. */
  readonly cost?: Cost;
  /** It goes to a place, whomever the rule is usually aimed at. */
  readonly aimless?: boolean;
  /** It answers a Taunt, if it is aimed at the taunter. */
  readonly charges?: boolean;
  /** Why it cannot be done, whatever the target. */
  unable?(state: State): string | undefined;
  /** Why it cannot be done to this target, who is on the table. */
  refuses?(state: State, target: Fighter): string | undefined;
  /** In a battle, whether it would achieve anything. A script tries it regardless. */
  suits?(state: State, target: Fighter): boolean;
  perform(state: State, dice: Dice, target: Fighter): void;
}

export interface ActPlay extends Play<Fighter> {
  readonly act: Act;
}

/** A step or a line of tactics. The options are those of the one or of the other. */
export interface ActOrder<K extends Fields = Fields, O extends Fields = Fields> {
  readonly world: World<Fighter>;
  readonly actor: Fighter;
  readonly knobs: Values<K>;
  readonly options: Partial<Values<O>>;
  /** Whether a line has a `target` key. */
  readonly choosesTarget?: boolean;
}

type None = Record<never, never>;
type Priced<K> = K & { readonly cost: Field<Cost> };

interface Draft<K extends Fields, O extends Fields, L extends Fields>
  extends Omit<ActionRule<Fighter, K, O, L>, 'kind' | 'cost' | 'knobs' | 'options' | 'compile' | 'plays'> {
  readonly cost: Cost;
  readonly from: Stance;
  readonly target?: 'enemy' | 'friend';
  /** The Basic action that it is taken in place of. */
  readonly replaces?: string;
  readonly knobs?: K;
  readonly options?: O;
  /** A step takes the first that it is able to. */
  acts(order: ActOrder<Priced<K>, O & L>): readonly Act[];
}

/** An action, for scripts and battles alike. Its cost is a knob. */
export function action<K extends Fields = None, O extends Fields = None, L extends Fields = None>(
  draft: Draft<K, O, L>,
): ActionRule<Fighter, Priced<K>, O, L> {
  const { cost, from, target, replaces = draft.id, acts, ...rest } = draft;
  const actsOf = (order: unknown) => acts(order as ActOrder<Priced<K>, O & L>);
  return {
    ...(rest as Omit<ActionRule<Fighter, Priced<K>, O, L>, 'compile'>),
    kind: 'action',
    cost: cost[0].toUpperCase() + cost.slice(1),
    knobs: { ...(draft.knobs as K), cost: choice('What it costs in a battle', COSTS, { default: cost }) },
    options: draft.options ?? ({} as O),
    compile(order) {
      checkSide(draft.name, order.actor, (order.options as { target?: string }).target, target);
      return deedOf(order.actor, from, actsOf(order));
    },
    plays: (line) =>
      actsOf(line).map((act) => playOf(line.actor, act, replaces, act.cost ?? (line.knobs.cost as Cost), from, target)),
  };
}

function checkSide(name: string, actor: Fighter, id: string | undefined, wanted: 'enemy' | 'friend' | undefined): void {
  const target = id === undefined ? undefined : actor.world.fighter(id);
  if (!target || !wanted || actor[wanted === 'enemy' ? 'enemies' : 'friends'].includes(target)) return;
  const whom = wanted === 'enemy' ? 'an enemy' : 'a friend';
  throw new Forbidden(`${name} is aimed only at ${whom}, and ${target.name} is not one of ${actor.name}'s.`, [
    'target',
  ]);
}

function deedOf(actor: Fighter, from: Stance, acts: readonly Act[]): Deed<Fighter> {
  const objections = objectionsTo(from);
  const [first] = acts;
  const pick = (state: State): Act => {
    let fallback = first;
    for (let i = acts.length - 1; i >= 0; i--) {
      const { weapon } = acts[i];
      if (weapon !== undefined && state[weapon.held]) fallback = acts[i];
    }
    for (let i = 0; i < acts.length; i++) if (acts[i].unable?.(state) === undefined) return acts[i];
    return fallback;
  };
  const alone = acts.length === 1;
  return {
    barred(state, target) {
      const act = alone ? first : pick(state);
      const reason = cannotAct(state, actor) ?? objections[situation(state, actor)] ?? act.unable?.(state);
      if (reason !== undefined) return reason;
      if (!target.onTable(state))
        return target.isOut(state) ? 'the target is Out of Action' : 'the target is being carried';
      return act.refuses?.(state, target);
    },
    perform: (state, dice, target) => (alone ? first : pick(state)).perform(state, dice, target),
  };
}

function playOf(
  actor: Fighter,
  act: Act,
  kind: string,
  cost: Cost,
  from: Stance,
  whom: Draft<None, None, None>['target'],
): ActPlay {
  const budget = budgetOf(actor.world);
  const price = budget.price(kind, cost, from);
  const { mustCharge } = budget;
  const { weapon, unable, refuses, suits, perform, charges = false } = act;
  const usual = whom && !act.aimless ? actor[whom === 'enemy' ? 'enemies' : 'friends'] : undefined;
  return {
    act,
    weapon,
    label: act.label ?? (weapon && `with ${weapon.name}`),
    targets: act.targets ?? usual,
    preposition: act.preposition,
    reach: act.reach,
    needs: price.needs,
    free: cost === 'free',
    promise: act.promise,
    caught: act.caught,
    ready: (state) =>
      price.isAffordable(state) && (charges || state[mustCharge] === 0) && unable?.(state) === undefined,
    allows: (state, target) =>
      (state[mustCharge] === 0 || state[mustCharge] === target.index + 1) &&
      refuses?.(state, target) === undefined &&
      (suits === undefined || suits(state, target)),
    perform(state, dice, target) {
      price.pay(state);
      perform(state, dice, target);
    },
  };
}

/** The weapon that an order names, which is refused if there is an objection to it; or else all to which there is none. */
export function weaponsThat(
  actor: Fighter,
  id: string | undefined,
  objection: (weapon: Weapon) => string | false,
): Weapon[] {
  const weapons = actor.weaponsFor(id).filter(({ partOf }) => partOf === undefined);
  const refusal = id !== undefined && objection(weapons[0]);
  if (refusal) throw new Forbidden(refusal, ['weapon']);
  return weapons.filter((weapon) => !objection(weapon));
}

export function tooFar(state: State, actor: Fighter, target: Fighter, range: number): string | undefined {
  return actor.at.within(state, target.at, range) ? undefined : 'the target is too far away';
}
