import type { State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import { Note } from '../../dice/dice.js';
import type { Reader, Value } from '../../language/expression.js';
import type { Combatant } from '../rules/combatant.js';
import type { Play } from '../rules/play.js';
import type { Rule } from '../rules/rule.js';
import type { LineEntry } from '../rules/setup.js';
import { Crowd } from '../table/crowd.js';
import { type Bound, MOST } from './bounds.js';
import type { Condition } from './conditions.js';
import type { Ranking } from './targets.js';
import type { View } from './view.js';

/** Added to the rank of a target that is out of the fight, which makes it a last resort. */
const LAST_RESORT = 1e12;

/** A play as a line of tactics has it, in one shape whatever the game wrote. It is also the note of its own uses. */
export class ListedPlay<F extends Combatant<F>> extends Note {
  readonly targets: Crowd<F> | undefined;
  readonly atEnemies: boolean;
  readonly idles: boolean;
  readonly reach: number;
  readonly clearOf: number;
  /** It is not open unless these are met. */
  readonly bounds: readonly Bound[];
  readonly perform: Play<F>['perform'];
  readonly promise: Play<F>['promise'];
  readonly promised: Play<F>['promised'];
  readonly caught: Play<F>['caught'];
  readonly end: Play<F>['end'];
  /** For a rule that is watched, by name, all that a condition of its line could read. */
  readings: ReadonlyMap<string, Value> | undefined = undefined;
  /** The bounds of its condition, end to end. */
  private readonly limits: readonly number[];
  private readonly reachNow: Play<F>['reachNow'];
  private readonly unable: Play<F>['unable'];
  private readonly ready: Play<F>['ready'];
  private readonly barred: Play<F>['barred'];
  private readonly allows: Play<F>['allows'];
  private readonly wanted: Reader | undefined;
  private readonly when: Reader | undefined;

  constructor(
    readonly rule: Rule,
    readonly actor: F,
    readonly play: Play<F>,
    condition: Condition,
    /** For a free play, its rule's bit among those used in this activation. */
    readonly freeBit: number,
    /** The line that it is of. */
    readonly entry: LineEntry,
    /** The same for two of one fighter that do the same thing. It is worked out only where somebody searches. */
    readonly identity: string,
  ) {
    super();
    this.atEnemies = play.targets === actor.enemies;
    this.targets = this.atEnemies ? actor.enemyCrowd : play.targets && new Crowd(play.targets);
    this.idles = play.idles ?? false;
    this.reach = play.reach ?? Infinity;
    this.clearOf = (play.clearOf ?? -1) + TOLERANCE;
    this.bounds = [...(play.needs ? [[...play.needs, MOST] as const] : []), ...(condition.bounds ?? [])];
    this.limits = (condition.bounds ?? []).flat();
    this.reachNow = play.reachNow;
    this.unable = play.unable;
    this.ready = play.ready;
    this.barred = play.barred;
    this.perform = play.perform;
    this.promise = play.promise;
    this.promised = play.promised;
    this.end = play.end;
    this.caught = play.caught;
    this.allows = play.allows;
    this.wanted = condition.ofActor;
    this.when = condition.ofTarget;
  }

  /** Whether it is both wanted and legal, the target aside. */
  isOpen(state: State): boolean {
    const { limits } = this;
    for (let i = 0; i < limits.length; i += 3)
      if (state[limits[i]] < limits[i + 1] || state[limits[i]] > limits[i + 2]) return false;
    return (
      (this.wanted === undefined || this.wanted(state) !== 0) &&
      this.unable?.(state) === undefined &&
      (this.ready === undefined || this.ready(state))
    );
  }

  /** The widest gap at which a target is worth asking about. */
  reachIn(state: State): number {
    return (this.reachNow === undefined ? this.reach : this.reachNow(state)) + TOLERANCE;
  }

  suits(state: State, target: F): boolean {
    return (
      (this.when === undefined || this.when(state, target) !== 0) &&
      this.barred?.(state, target) === undefined &&
      (this.allows === undefined || this.allows(state, target))
    );
  }

  /** For a move: whether it suits, with its `end` worked out. */
  goesTo(state: State, target: F): boolean {
    const { plan = this.allows } = this.play;
    return (
      (this.when === undefined || this.when(state, target) !== 0) &&
      this.barred?.(state, target) === undefined &&
      (plan === undefined || plan(state, target))
    );
  }

  describe(target: F, label = this.play.label): string {
    const { preposition = target.side === this.actor.side ? 'for' : 'at' } = this.play;
    return `${this.rule.name}${label ? ` ${label}` : ''}${this.targets ? `, ${preposition} ${target.name}` : ''}`;
  }
}

/** One line of tactics, for one fighter: a play for each weapon that it could be done with. */
export class Line<F extends Combatant<F>> {
  constructor(
    readonly plays: readonly ListedPlay<F>[],
    /** Absent for the nearest. */
    private readonly ranking: Ranking<F> | undefined,
  ) {}

  /** The best target that suits, and against it the most promising play. The target is left in the view. */
  pick(state: State, view: View<F>): ListedPlay<F> | undefined {
    const { plays } = this;
    let best: ListedPlay<F> | undefined;
    for (let i = 0; i < plays.length; i++) {
      const listed = plays[i];
      if (!isWorthAiming(state, view, listed)) continue;
      const target = this.targetOf(state, listed, view);
      if (target === undefined || (best !== undefined && !this.beats(state, listed, target, best, view.target)))
        continue;
      best = listed;
      view.target = target;
    }
    return best;
  }

  /** Every play that is legal, at every target that suits; or only at the best, if the line says how to choose one. */
  each(state: State, view: View<F>, take: (listed: ListedPlay<F>, target: F) => void): void {
    for (const listed of this.plays) {
      if (!isWorthAiming(state, view, listed)) continue;
      const { targets, actor, reach, entry } = listed;
      if (targets === undefined || typeof entry.target === 'string') {
        const target = this.targetOf(state, listed, view);
        if (target !== undefined) take(listed, target);
        continue;
      }
      for (
        let i = targets.nextWithin(state, actor.at, reach);
        i >= 0;
        i = targets.nextWithin(state, actor.at, reach, i + 1)
      ) {
        const target = targets.members[i];
        if (this.rank(state, listed, target) < Infinity && listed.suits(state, target)) take(listed, target);
      }
    }
  }

  private targetOf(state: State, listed: ListedPlay<F>, { other, leastGap }: View<F>): F | undefined {
    const { targets, atEnemies } = listed;
    if (targets === undefined) return listed.suits(state, other) ? other : undefined;
    const reach = listed.reachIn(state);
    if (atEnemies && leastGap > reach) return undefined;
    if (this.ranking !== undefined || !atEnemies) return this.search(state, listed, targets, reach, undefined);
    return listed.suits(state, other) ? other : this.search(state, listed, targets, reach, other);
  }

  private search(
    state: State,
    listed: ListedPlay<F>,
    crowd: Crowd<F>,
    reach: number,
    tried: F | undefined,
  ): F | undefined {
    let best: F | undefined;
    let bestRank = Infinity;
    let bestGap = Infinity;
    const { actor } = listed;
    const range = actor.isOneBase ? reach : Infinity;
    for (let i = 0; ; i++) {
      i = crowd.nextWithin(state, actor.at, range, i);
      if (i < 0) break;
      const target = crowd.members[i];
      if (target === tried) continue;
      const rank = this.rank(state, listed, target);
      if (rank > bestRank || rank === Infinity) continue;
      const gap = actor.gapTo(state, target);
      if (gap > reach || (rank === bestRank && gap >= bestGap - TOLERANCE) || !listed.suits(state, target)) continue;
      best = target;
      bestRank = rank;
      bestGap = gap;
    }
    return best;
  }

  private rank(state: State, listed: ListedPlay<F>, target: F): number {
    const rank = this.ranking === undefined ? 0 : this.ranking(state, target, listed);
    return target.isFighting(state) ? rank : rank + LAST_RESORT;
  }

  private beats(state: State, listed: ListedPlay<F>, target: F, rival: ListedPlay<F>, rivalTarget: F): boolean {
    const ahead = this.rank(state, rival, rivalTarget) - this.rank(state, listed, target);
    if (Math.abs(ahead) > 0) return ahead > 0;
    const nearer =
      target === rivalTarget ? 0 : listed.actor.gapTo(state, rivalTarget) - listed.actor.gapTo(state, target);
    if (Math.abs(nearer) > TOLERANCE) return nearer > 0;
    return (listed.promise?.(state, target) ?? 0) > (rival.promise?.(state, rivalTarget) ?? 0);
  }
}

function isWorthAiming<F extends Combatant<F>>(state: State, view: View<F>, listed: ListedPlay<F>): boolean {
  if ((view.freeUsed & listed.freeBit) !== 0 || !listed.isOpen(state)) return false;
  view.look(state);
  return view.leastGap > listed.clearOf;
}
