import type { State } from '../core/state.js';
import type { Dice, Step } from '../dice/dice.js';
import type { Attacher } from './attachments.js';
import type { Playable } from './battle/play.js';
import type { Combatant } from './combatant.js';
import type { Field, Fields, Values } from './fields.js';
import type { Measure } from './measure.js';
import type { Setup } from './setup.js';
import type { StepLog } from './step-log.js';
import type { World } from './world.js';

/** In place of a fighter or of fields, where a list holds several types of them. */
// biome-ignore lint/suspicious/noExplicitAny: lists of rules and games mix fighter types that only each game knows
export type Any = any;

export type RuleKind = 'core' | 'action' | 'phase' | 'reaction' | 'trait';

/** What every kind of rule has. Validation, the schema and `steelyard rules` are derived from it. */
export interface Rule<K extends Fields = Fields> {
  readonly kind: RuleKind;
  /** In kebab-case: the key under `rules:`, and a step's `action`. */
  readonly id: string;
  /** As printed. */
  readonly name: string;
  /** One line, in our own words. */
  readonly summary: string;
  readonly aliases?: readonly string[];
  /** What it costs to use, in the game's words: "Double". */
  readonly cost?: string;
  readonly knobs: K;
  /** Measures that only this rule feeds. */
  readonly measures?: readonly Measure<Any>[];
  /** The action that this one is a form of. To use this is to use that. */
  readonly like?: Rule;
  /** For a rule that no order names: whether the three below apply to this case. */
  isInPlay?(setup: Setup): boolean;
  /** For a lasting effect: what it attaches to every fighter, or to every weapon, in a case whose orders name it. */
  attachToFighters?(to: Attacher<Any>, knobs: Values<K>): void;
  attachToWeapons?(to: Attacher<Any>, knobs: Values<K>): void;
  /** Called once in such a case, in the order of the game's rules, when everyone is mustered. */
  prepare?(world: World<Any>): void;
}

/** An action, compiled for one actor. The target comes with each call; an action that has none gets the actor. */
export interface Deed<F> {
  /** Why it cannot be done now, as one of a few fixed phrases: "the target is out of range". */
  barred(state: State, target: F): string | undefined;
  perform(state: State, dice: Dice, target: F): void;
}

/** What an action is compiled from. `compile` throws `Forbidden` if the rules never allow it. */
export interface Order<F extends Combatant<F>, K extends Fields = Fields, O extends Fields = Fields> {
  readonly world: World<F>;
  readonly actor: F;
  /** The rule's knobs, as they stand for this actor. */
  readonly knobs: Values<K>;
  readonly options: Values<O>;
  /** Whether none of these can have moved before this step, so that distances at the start still hold. */
  unmoved(...fighters: F[]): boolean;
  /** A log for a part of the step that can be skipped by itself, such as a reaction or a second attack. */
  part(label: string): StepLog;
}

/** Something that a fighter does: `compile` makes it a step of a script, and `plays` a line of tactics. */
export interface ActionRule<
  F extends Combatant<F> = Any,
  K extends Fields = Any,
  O extends Fields = Any,
  L extends Fields = Any,
> extends Rule<K>,
    Playable<F, K, L> {
  readonly kind: 'action';
  /** The keys of its step. The one named `target` is handed to the deed. */
  readonly options: O;
  attachToFighters?(to: Attacher<F>, knobs: Values<K>): void;
  attachToWeapons?(to: Attacher<F>, knobs: Values<K>): void;
  prepare?(world: World<F>): void;
  /** Whether it may move its actor. */
  moves?(options: Values<O>): boolean;
  compile(order: Order<F, K, O>): Deed<F>;
}

/** A step with no actor, such as `end-round`. */
export interface PhaseRule<F extends Combatant<F> = Any, K extends Fields = Any, O extends Fields = Any>
  extends Rule<K> {
  readonly kind: 'phase';
  readonly options: O;
  compile(world: World<F>, options: Values<O>): Step;
}

/** Anything printed on a card that changes the rules for its bearer: a weapon trait, a skill, a perk. */
export interface TraitRule<F extends Combatant<F> = Any, K extends Fields = Any> extends Rule<K> {
  readonly kind: 'trait';
  /** The `traits(...)` list that it may appear in. */
  readonly list: string;
  /** Where a card has that list under two keys, the one that this is usually printed under. */
  readonly under?: string;
  /** The number in brackets, if it has one. */
  readonly x?: Field<number>;
  /** It has no effect on what is modelled, and is read only so that a card can be typed as printed. */
  readonly inert?: boolean;
  attach?(to: Attacher<F>, x: number, knobs: Values<K>): void;
}

export interface TraitUse {
  readonly id: string;
  readonly x: number;
}

type None = Record<never, never>;
type Draft<R, K, O = never> = Omit<R, 'kind' | 'knobs' | 'options'> & { knobs?: K; options?: O };

/** Knobs of a core sequence, which reads them with `world.knobs`. */
export function coreRule<K extends Fields = None>(rule: Draft<Rule<K>, K>): Rule<K> {
  return { kind: 'core', knobs: {} as K, ...rule };
}

/** Constructors for a game's rules, typed to its fighter. */
export function rulesFor<F extends Combatant<F>>() {
  return {
    action: <K extends Fields = None, O extends Fields = None, L extends Fields = None>(
      rule: Draft<ActionRule<F, K, O, L>, K, O>,
    ): ActionRule<F, K, O, L> => ({
      kind: 'action',
      knobs: {} as K,
      options: {} as O,
      ...rule,
    }),
    phase: <K extends Fields = None, O extends Fields = None>(
      rule: Draft<PhaseRule<F, K, O>, K, O>,
    ): PhaseRule<F, K, O> => ({
      kind: 'phase',
      knobs: {} as K,
      options: {} as O,
      ...rule,
    }),
    trait: <K extends Fields = None>(rule: Draft<TraitRule<F, K>, K>): TraitRule<F, K> => ({
      kind: 'trait',
      knobs: {} as K,
      ...rule,
    }),
  };
}

export function isAction(rule: Rule): rule is ActionRule {
  return rule.kind === 'action';
}

export function isPhase(rule: Rule): rule is PhaseRule {
  return rule.kind === 'phase';
}

export function isTrait(rule: Rule): rule is TraitRule {
  return rule.kind === 'trait';
}
