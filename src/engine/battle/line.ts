import type { State } from '../../core/state.js';
import { Note } from '../../dice/dice.js';
import type { Combatant } from '../combatant.js';
import type { Reader } from '../expression.js';
import type { Rule } from '../rule.js';
import { TOLERANCE } from '../table/spot.js';
import type { Play } from './play.js';
import type { Ranking } from './targets.js';
import type { View } from './view.js';

/** Added to the rank of a target that is out of the fight, which makes it a last resort. */
const LAST_RESORT = 1e12;

/** A play as a line of tactics has it, in one shape whatever the game wrote. It is also the note of its own uses. */
export class Option<F extends Combatant<F>> extends Note {
  readonly targets: readonly F[] | undefined;
  readonly atEnemies: boolean;
  readonly reach: number;
  readonly clearOf: number;
  readonly ready: Play<F>['ready'];
  readonly perform: Play<F>['perform'];
  private readonly allows: Play<F>['allows'];

  constructor(
    readonly rule: Rule,
    readonly actor: F,
    readonly play: Play<F>,
    private readonly when: Reader | undefined,
    /** For a free play, its rule's bit among those used in this activation. */
    readonly freeBit: number,
  ) {
    super();
    this.targets = play.targets;
    this.atEnemies = play.targets === actor.enemies;
    this.reach = (play.reach ?? Infinity) + TOLERANCE;
    this.clearOf = (play.clearOf ?? -1) + TOLERANCE;
    this.ready = play.ready;
    this.perform = play.perform;
    this.allows = play.allows;
  }

  suits(state: State, target: F): boolean {
    return (
      (this.when === undefined || this.when(state, target) !== 0) &&
      (this.allows === undefined || this.allows(state, target))
    );
  }

  describe(target: F): string {
    const { label, preposition = target.side === this.actor.side ? 'for' : 'at' } = this.play;
    return `${this.rule.name}${label ? ` ${label}` : ''}${this.targets ? `, ${preposition} ${target.name}` : ''}`;
  }
}

/** One line of tactics, for one fighter: a play for each weapon that it could be done with. */
export class Line<F extends Combatant<F>> {
  constructor(
    readonly options: readonly Option<F>[],
    /** Absent for the nearest. */
    private readonly ranking: Ranking<F> | undefined,
  ) {}

  /** The best target that suits, and against it the most promising play. The target is left in the view. */
  pick(state: State, view: View<F>): Option<F> | undefined {
    const { options } = this;
    let best: Option<F> | undefined;
    for (let i = 0; i < options.length; i++) {
      const option = options[i];
      if ((view.freeUsed & option.freeBit) !== 0 || !option.ready(state)) continue;
      view.look(state);
      if (view.leastGap <= option.clearOf || (option.atEnemies && view.leastGap > option.reach)) continue;
      const target = this.targetOf(state, option, view.other);
      if (target === undefined || (best !== undefined && !this.beats(state, option, target, best, view.target)))
        continue;
      best = option;
      view.target = target;
    }
    return best;
  }

  private targetOf(state: State, option: Option<F>, other: F): F | undefined {
    const { targets } = option;
    if (targets === undefined) return option.suits(state, other) ? other : undefined;
    if (this.ranking !== undefined || !option.atEnemies) return this.search(state, option, targets, undefined);
    return option.suits(state, other) ? other : this.search(state, option, targets, other);
  }

  private search(state: State, option: Option<F>, targets: readonly F[], tried: F | undefined): F | undefined {
    let best: F | undefined;
    let bestRank = Infinity;
    let bestGap = Infinity;
    for (let i = 0; i < targets.length; i++) {
      const target = targets[i];
      if (target === tried || !target.onTable(state)) continue;
      const gap = option.actor.gapTo(state, target);
      if (gap > option.reach) continue;
      const rank = this.rank(state, option, target);
      if (rank > bestRank || (rank === bestRank && gap >= bestGap - TOLERANCE) || rank === Infinity) continue;
      if (!option.suits(state, target)) continue;
      best = target;
      bestRank = rank;
      bestGap = gap;
    }
    return best;
  }

  private rank(state: State, option: Option<F>, target: F): number {
    const rank = this.ranking === undefined ? 0 : this.ranking(state, target, option.play);
    return target.isFighting(state) ? rank : rank + LAST_RESORT;
  }

  private beats(state: State, option: Option<F>, target: F, rival: Option<F>, rivalTarget: F): boolean {
    const ahead = this.rank(state, rival, rivalTarget) - this.rank(state, option, target);
    if (Math.abs(ahead) > 0) return ahead > 0;
    const nearer =
      target === rivalTarget ? 0 : option.actor.gapTo(state, rivalTarget) - option.actor.gapTo(state, target);
    if (Math.abs(nearer) > TOLERANCE) return nearer > 0;
    return (option.play.promise?.(state, target) ?? 0) > (rival.play.promise?.(state, rivalTarget) ?? 0);
  }
}
