import type { Slot, State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import type { Dice } from '../../dice/dice.js';
import type { Fields, Values } from '../../language/fields.js';
import type { Spot } from '../table/spot.js';
import type { Card, Combatant } from './combatant.js';
import type { Cost } from './cost.js';
import type { EstimateSpec, Promised } from './estimate.js';
import type { Deed, Order, Rule, Target } from './rule.js';
import type { StepLog } from './step-log.js';
import type { World } from './world.js';

/**
 * One way for one fighter to use an action or a reaction: with this weapon, at that pace. It says what is legal and what
 * happens. The engine sees to the cost, and what is wise is for the tactics to say.
 */
export interface Play<F> {
  readonly weapon?: Card;
  /** In place of the rule's. */
  readonly cost?: Cost;
  /** Why it cannot be done now, whatever the target, as one of a few fixed phrases: "the weapon is empty". */
  unable?(state: State): string | undefined;
  /** Why it cannot be done to this target. */
  barred?(state: State, target: F): string | undefined;
  perform(state: State, dice: Dice, target: F): void;

  // The rest is only for battles.

  /** Whether it is to be offered at all, and against this target: not if it would achieve nothing. A script tries it regardless. */
  ready?(state: State): boolean;
  allows?(state: State, target: F): boolean;
  /** What follows the rule's name when it is told; by default, the weapon. */
  readonly label?: string;
  /** The same, where it depends on the position. */
  labelAt?(state: State, target: F): string;
  /** The word before the target's name when it is told: "at" for an enemy and "for" for a friend, unless given. */
  readonly preposition?: string;
  /** In place of those that the rule is aimed at. With none it is handed the nearest enemy, and a reaction whoever drew it. */
  readonly targets?: readonly F[];
  /** It has no target, though the rule has. */
  readonly aimless?: boolean;
  /** No target is allowed beyond this gap. It only spares the asking. */
  readonly reach?: number;
  /** The same, where it depends on the position. */
  reachNow?(state: State): number;
  /** It is illegal while an enemy is within this gap. Said here, it is measured once for the whole list. */
  readonly clearOf?: number;
  /** It is not ready while this slot holds less. Said here, it spares the asking. */
  readonly needs?: readonly [slot: Slot, least: number];
  /** It costs nothing, so the rule is allowed once an activation, lest the activation never end. */
  readonly free?: boolean;
  /** It has a price, but takes none of its actor's actions. */
  readonly takesNoAction?: boolean;
  /** It lasts only until its weapon is used, so the player does not take it just before it uses that weapon. */
  readonly tiesUpWeapon?: boolean;
  /** To choose it is to do nothing more in this activation. Nothing is paid or performed. */
  readonly idles?: boolean;
  /** For something that covers an area: the enemies that it would catch, less the friends. */
  caught?(state: State, target: F): number;
  /** Of a line's plays against one target, the most promising is taken. By default that is the harm that `perform` does. */
  promise?(state: State, target: F): number;
  /** For a move: where it would end, once `plan`, or failing that `barred`, has worked it out; and how far it may go. */
  readonly end?: Spot;
  /** It answers as `allows` does, which may be quicker as it need not find the end. */
  plan?(state: State, target: F): boolean;
  allowance?(state: State): number;
  /** These three are the engine's: the play as its rule gave it, what would bar it even at no cost, and what it promises in full. */
  readonly unpaid?: Play<F>;
  unfit?(state: State): string | undefined;
  promised?(state: State, target: F): Promised;
  /** How that harm is estimated, if not by running the whole of `perform` at every gap. */
  readonly estimate?: Partial<EstimateSpec<F>>;
}

/** Among an action's `triggers`: the turn of its actor. */
export const OWN_TURN = 'own turn';

/** The part of an action or a reaction that lets a line of tactics name it. */
export interface Playable<
  F extends Combatant<F> = Any,
  K extends Fields = Any,
  O extends Fields = Any,
  L extends Fields = Any,
> {
  /** Whom it is aimed at. */
  readonly target?: Target;
  /** One of the game's `stances`. */
  readonly from?: string;
  /** The keys of its line, beside `when` and `target`. None may be required. */
  readonly lineOptions?: L;
  /** Settings of those keys, beside their defaults, that a searching player should also weigh. */
  readonly ways?: readonly Partial<Values<L>>[];
  /** The id of an action that it only prepares for. The player weighs the two as one, so never takes it for nothing. */
  readonly readies?: string;
  /** It gives its actor back its usual actions, as standing up or reloading does. The player prefers that to doing nothing. */
  readonly recovers?: boolean;
  /** The moments at which an action can be chosen, if not only on its actor's own turn, which is `OWN_TURN`. */
  readonly triggers?: readonly string[];
  /** It gives none if this fighter can never use the rule. */
  plays?(order: Order<F, K, O, L>): readonly Play<F>[];
}

/** Something that a fighter may do in answer to an enemy, when a sequence offers the choice. */
export interface ReactionRule<F extends Combatant<F> = Any, K extends Fields = Any, L extends Fields = Any>
  extends Rule<K>,
    Playable<F, K, L, L> {
  readonly kind: 'reaction';
  /** What it answers, in the words that the game's sequences give to `chooser.reactions`: "melee attack". */
  readonly triggers: readonly string[];
  /** For one that the game's actions know nothing of: a step's deed, during which it is made whenever it can be. */
  offer?(world: World<F>, deed: Deed<F>, log: StepLog): Deed<F>;
}

export type PlayableRule = Rule & Playable;

export function isPlayable(rule: Rule): rule is PlayableRule {
  return (rule as PlayableRule).plays !== undefined;
}
