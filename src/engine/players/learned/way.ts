import type { State } from '../../../core/state.js';
import type { Reader } from '../../../language/expression.js';
import type { Combatant } from '../../rules/combatant.js';
import type { PlayableRule } from '../../rules/play.js';
import { isAction } from '../../rules/rule.js';
import type { Line, ListedPlay } from '../line.js';
import { Effects, type Repertoire } from './effects.js';
import { CONTEXT, REACTION, RECOVERY } from './features.js';
import type { Sheet } from './sheet.js';

/** One way of using one rule, as the player weighs it for one fighter. */
export class Way<F extends Combatant<F>> {
  readonly plays: readonly WeighedPlay<F>[];
  /** It differs from the rule's first way only in its keys, so it is weighed against that way's best target alone. */
  readonly isVariation: boolean;
  /** The rule is new to the player. */
  readonly isForeign: boolean;
  /** The player has weights for this very way. */
  readonly isPractised: boolean;
  readonly readies: string | undefined;
  readonly recovers: boolean;
  /** The reason for it in a replay, where that is always the same. */
  readonly purpose: string | undefined;

  constructor(
    readonly line: Line<F>,
    /** It answers an enemy, and is no action of the fighter's own turn. */
    private readonly isAnswer: boolean,
    sheet: Sheet,
    repertoire: Repertoire<F>,
    hintsOf: (listed: ListedPlay<F>) => readonly (readonly [text: string, read: Reader])[],
  ) {
    const [{ rule, entry, actor }] = line.plays;
    const { rules, weights } = sheet.trainings[actor.side];
    const keys = Object.entries(entry.written).filter(([key]) => key !== rule.kind);
    const nameOf = (id: string) =>
      [`use ${id}`, ...keys.map(([key, value]) => (value === true ? key : `${key} ${value}`))].join(', ');
    const features = isAnswer ? REACTION : CONTEXT;
    // A way has the weights of its rule as it comes, and its own on top.
    const names = new Set([...(rule.like ? [rule.like.id] : []), rule.id].flatMap((id) => [`use ${id}`, nameOf(id)]));
    this.readies = (rule as PlayableRule).readies;
    this.recovers = Boolean((rule as PlayableRule).recovers) && keys.length === 0;
    this.purpose = this.recovers ? RECOVERY.words : this.readies && 'what it adds to its next action';
    this.isVariation = keys.length > 0;
    this.isForeign = !rules.includes(rule.id);
    this.isPractised = Object.hasOwn(weights, nameOf(rule.id));
    this.plays = line.plays.map((listed) => {
      const { end, cost } = listed.play;
      const { towards = entry.options.away ? 'safety' : 'an enemy' } = entry.options;
      const shared = [...(end ? [`move to ${towards}`] : []), ...(cost ? [`pay ${cost.id}`] : [])];
      const hints = hintsOf(listed);
      const words = Object.fromEntries(hints.map(([text]) => [text, 'what the situation calls for']));
      return new WeighedPlay(
        listed,
        [...(isAnswer ? [] : shared), ...names].map((group) => sheet.group(group, features)),
        sheet.group(nameOf(rule.id), words),
        hints.map(([, read]) => read),
        this.isForeign || this.readies ? new Effects(listed, repertoire) : undefined,
      );
    });
  }

  /** Whether it is done on top of the best action. It scores as that action does, whose reasons are not its own. */
  isExtra(listed: ListedPlay<F>): boolean {
    const isAimed = listed.end !== undefined || listed.atEnemies;
    return !this.isAnswer && !this.readies && !isAimed && this.playOf(listed).takesNoAction;
  }

  playOf(listed: ListedPlay<F>): WeighedPlay<F> {
    return this.plays[this.line.plays.indexOf(listed)];
  }
}

/** A play, with where its weights are. */
export class WeighedPlay<F extends Combatant<F>> {
  /** The weights of all its groups, added up once. */
  private summed: Float64Array = new Float64Array(0);
  private summedFrom: Float64Array | undefined = undefined;
  /** It takes no action, so it is done as well as the best of the rest, and not in its place. */
  readonly takesNoAction: boolean;
  /** It uses a weapon, and is no charge. */
  readonly isArmedAndStill: boolean;
  /** As a reaction, it scores by habit alone. */
  readonly isHabitual: boolean;

  constructor(
    readonly listed: ListedPlay<F>,
    private readonly groups: readonly number[],
    private readonly firstHint: number,
    private readonly hints: readonly Reader[],
    readonly effects: Effects<F> | undefined,
  ) {
    const { play, rule, entry } = listed;
    this.takesNoAction = Boolean(play.free || play.takesNoAction);
    this.isArmedAndStill = play.weapon !== undefined && !(isAction(rule) && rule.moves?.(entry.options));
    this.isHabitual = hints.length === 0 && effects === undefined && listed.promise === undefined;
  }

  /** Adds how it suits the position, whatever it is aimed at. */
  addHabit(sheet: Sheet, context: Float64Array): void {
    if (sheet.isKept) for (let i = 0; i < this.groups.length; i++) sheet.addAll(this.groups[i], context);
    else sheet.addScore(this.habit(sheet, context));
  }

  /** What `addHabit` adds to a score. */
  habit({ weights }: Sheet, context: Float64Array): number {
    if (this.summedFrom !== weights) {
      this.summed = context.map((_, i) => this.groups.reduce((sum, first) => sum + weights[first + i], 0));
      this.summedFrom = weights;
    }
    const { summed } = this;
    let score = 0;
    for (let i = 0; i < summed.length; i++) score += summed[i] * context[i];
    return score;
  }

  /** Whether its game's own list would use it now. */
  isAdvised(state: State, target: F): boolean {
    return this.hints.length === 0 || Boolean(this.hints[0](state, target));
  }

  addHints(state: State, sheet: Sheet, target: F): void {
    for (let i = 0; i < this.hints.length; i++) sheet.add(this.firstHint + i, this.hints[i](state, target) ? 1 : 0);
  }
}
