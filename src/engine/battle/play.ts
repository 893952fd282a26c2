import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Card, Combatant } from '../combatant.js';
import type { Fields, Values } from '../fields.js';
import type { Any, Deed, Rule } from '../rule.js';
import type { StepLog } from '../step-log.js';
import type { World } from '../world.js';
import type { Battle } from './battle.js';

/**
 * One way for one fighter to use an action or a reaction in a battle: with this weapon, at that pace.
 * It says what is legal. What is wise is for the tactics to say.
 */
export interface Play<F> {
  /** What follows the rule's name when it is told: "with Autogun". */
  readonly label?: string;
  /** The same, where it depends on the position. */
  labelAt?(state: State, target: F): string;
  readonly weapon?: Card;
  /** Whom it can be aimed at. Without them it is handed the nearest enemy, and a reaction whoever drew it. */
  readonly targets?: readonly F[];
  /** The word before the target's name when it is told: "at" for an enemy and "for" for a friend, unless given. */
  readonly preposition?: string;
  /** No target is allowed beyond this gap. It only spares the asking. */
  readonly reach?: number;
  /** It is illegal while an enemy is within this gap. Said here, it is measured once for the whole list. */
  readonly clearOf?: number;
  /** It is not ready while this slot holds less. Said here, it spares the asking. */
  readonly needs?: readonly [slot: Slot, least: number];
  /** It costs nothing, so the rule is allowed once an activation, lest the activation never end. */
  readonly free?: boolean;
  /** Whether it can be paid for and done now, whatever the target. */
  ready(state: State): boolean;
  /** Asked only of a target that is on the table, and like the next two, only after `ready` has held. */
  allows?(state: State, target: F): boolean;
  /** How much it is likely to achieve. Of a line's plays against one target, the most promising is taken. */
  promise?(state: State, target: F): number;
  /** For something that covers an area: the enemies that it would catch, less the friends. */
  caught?(state: State, target: F): number;
  /** Pays for it and does it. */
  perform(state: State, dice: Dice, target: F): void;
}

/** What plays are compiled from. `plays` throws `Forbidden`, or gives none, if this fighter can never use the rule. */
export interface LineOrder<F extends Combatant<F>, K extends Fields = Fields, L extends Fields = Fields> {
  readonly world: World<F>;
  readonly battle: Battle<F>;
  readonly actor: F;
  readonly knobs: Values<K>;
  readonly options: Values<L>;
  /** Whether the line has a `target` key. */
  readonly choosesTarget: boolean;
}

/** Among an action's `triggers`: the turn of its actor. */
export const OWN_TURN = 'own turn';

/** The part of an action or a reaction that lets a line of tactics name it. */
export interface Playable<F extends Combatant<F> = Any, K extends Fields = Any, L extends Fields = Any> {
  /** The keys of its line, beside `when` and `target`. None may be required. */
  readonly lineOptions?: L;
  /** Settings of those keys, beside their defaults, that a searching player should also weigh. */
  readonly ways?: readonly Partial<Values<L>>[];
  /** The moments at which an action can be chosen, if not only on its actor's own turn, which is `OWN_TURN`. */
  readonly triggers?: readonly string[];
  plays?(order: LineOrder<F, K, L>): readonly Play<F>[];
}

/** Something that a fighter may do in answer to an enemy, when a sequence offers the choice. */
export interface ReactionRule<F extends Combatant<F> = Any, K extends Fields = Any, L extends Fields = Any>
  extends Rule<K>,
    Playable<F, K, L> {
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
