import type { Path } from '../../core/errors.js';
import { once } from '../../core/once.js';
import type { State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import type { Dice, Step } from '../../dice/dice.js';
import type { Scope } from '../../language/expression.js';
import type { Faults } from '../../language/faults.js';
import type { Field, Fields } from '../../language/fields.js';
import { name, optional, price } from '../../language/fields.js';
import type { Hook } from './attachments.js';
import type { BattleRules } from './battle.js';
import type { Combatant } from './combatant.js';
import type { Cost } from './cost.js';
import type { GameSheet } from './game-sheet.js';
import type { HouseRuleEntry } from './house-entry.js';
import type { HouseKit } from './house-kit.js';
import { cost, type Measure, survivors } from './measure.js';
import type { RosterRules } from './roster.js';
import type { Rule } from './rule.js';
import type { FighterEntry, Keys } from './setup.js';
import type { Program } from './stage.js';
import type { KeptStatus, Status } from './status.js';
import type { Switch } from './switches.js';
import type { World } from './world.js';
import type { Yardstick } from './yardstick.js';

/** A fighter or weapon as a scenario file would write it. */
export type Written = Readonly<Record<string, unknown>>;

/** All that the engine knows of one game. `defineGame` fills in what a small one leaves out. */
export interface Game<F extends Combatant<F> = Any> {
  readonly id: string;
  readonly name: string;
  /** Set when a plug-in is loaded: what a worker loads it from. It is a path, so it must stay out of results. */
  readonly source?: string;
  /** The ids of the games that this one extends. */
  readonly extends?: readonly string[];
  /** Beside those that every game has: `side`, `at`, `base`, `weapons`, `cost`, `profile` and `rules`. */
  readonly fighterKeys: Fields;
  /** Beside `cost` and `profile`. */
  readonly weaponKeys: Fields;
  /** The game's other names for `cost`. */
  readonly costAliases?: readonly string[];
  /** Ready fighters and weapons, by printed name. */
  readonly profiles: Readonly<Record<string, Written>>;
  readonly weapons: Readonly<Record<string, Written>>;
  readonly rules: readonly Rule[];
  readonly hooks: readonly Hook[];
  /** Beside `survivors`, `cost` and those of its rules. */
  readonly measures: readonly Measure<F>[];
  /** The measures to report when a scenario names no metrics: of who acts first, and of whom they act on. */
  readonly defaultMeasures: { readonly actor: readonly string[]; readonly target: readonly string[] };
  /** What a reader of its results must be told, in a line. `steelyard rules` and every report say it. */
  readonly caveat?: string;
  /** The commented scenario that `steelyard init` writes. */
  readonly starter: string;
  /** Rosters are read by the names of its keys. This adds what cannot be derived from them. */
  readonly roster?: RosterRules;
  /** A game that is only dice has `rolls` in place of fighters and steps, and compiles them itself. */
  rolls?(world: World<F>, faults: Faults): { program: Program; scope: Scope };
  /** A game without these can only be scripted. */
  readonly battle?: BattleRules<F>;
  /** For `steelyard traits`. Without it, a die and a range are sought among the weapon's keys by name. */
  readonly yardstick?: Yardstick;
  /** What its actions and its reactions can cost, the usual one first. Both may also be `free`. */
  readonly costs?: readonly Cost<F, Any>[];
  readonly reactionCosts?: readonly Cost<F, Any>[];
  /** What an action's `from` can be, the usual one first. The game's costs see that it holds. */
  readonly stances?: readonly string[];
  /** Those that house rules can inflict and remove. */
  readonly statuses?: readonly Status<F>[];
  /** What else house rules can name. */
  readonly house?: HouseKit<F>;
  /** Set on a game that is written as data. */
  readonly sheet?: GameSheet;
  /** Set on one that a scenario's house rules were added to. */
  readonly withoutHouseRules?: Game<F>;
  /** The rules of either kind that are written as data, and the game without them. */
  readonly frame?: Game<F>;
  readonly houseRules?: readonly HouseRuleEntry[];
  /** By the id of each rule that they forbid or grant. */
  readonly switches?: ReadonlyMap<string, Switch>;
  /** Makes one fighter and its slots. It throws `Forbidden` for an illegal one. */
  muster(entry: FighterEntry<Any>, world: World<F>): F;
  /**
   * Called once every step is compiled, with the steps in the order they run (loops are unrolled a few times).
   * It throws `Forbidden`, with the step's path, for a sequence that the rules do not allow.
   */
  script?(world: World<F>, steps: readonly ScriptedStep<F>[]): Conventions<F>;
}

/** One step of a script, as a game's `script` sees it. */
export interface ScriptedStep<F> {
  readonly rule: Rule;
  readonly actor: F | undefined;
  readonly options: Keys;
  /** It has a `when`, or is in a loop that has one. */
  readonly conditional: boolean;
  readonly path: Path;
}

/** What a game does between the steps of a script. A run of steps by one actor, skipped or not, is one activation. */
export interface Conventions<F> {
  beginActivation?(state: State, dice: Dice, fighter: F): void;
  endActivation?(state: State, dice: Dice, fighter: F): void;
  /** What to run before this step, whether it will be skipped or not. */
  before?(step: ScriptedStep<F>): Step | undefined;
  /** What to run after this step, whether it was skipped or not. */
  after?(step: ScriptedStep<F>): Step | undefined;
}

/** A status that is kept in a slot is a measure too, unless the game has one of that name. */
export const measuresOf = once((game: Game): readonly Measure<Any>[] => {
  const own = [...new Set([...game.measures, ...game.rules.flatMap((rule) => rule.measures ?? []), survivors, cost])];
  const kept = (game.statuses ?? []).filter((each): each is KeptStatus<Any> => 'of' in each);
  const unmeasured = kept.filter(({ id }) => !own.some((measure) => measure.id === id));
  return [
    ...own,
    ...unmeasured.map(({ id, meaning, of }) => ({ id, kind: 'flag' as const, meaning, phrase: `leaves {} ${id}`, of })),
  ];
});

export function costField(game: Game): Field<number> {
  return price('its price', { default: 0, dash: 0, aliases: game.costAliases });
}

/** What every game's weapons have, beside its own keys. */
export function priceFields(game: Game) {
  return {
    cost: costField(game),
    partOf: optional(name('the gun that it is one profile or one kind of ammunition of')),
    sharedCost: optional(price("how much of its cost is that gun's, and so is paid once; by default, all")),
  };
}
