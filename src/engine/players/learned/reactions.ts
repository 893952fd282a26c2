import type { State } from '../../../core/state.js';
import type { Combatant } from '../../rules/combatant.js';
import type { ListedPlay } from '../line.js';
import type { View } from '../view.js';
import { placesOf, REACTION, valuesFor } from './features.js';
import { Judge } from './judge.js';
import type { Mind } from './mind.js';
import type { Way } from './way.js';

const R = placesOf(REACTION);

/** How a fighter answers an enemy. Doing nothing scores 0. */
export class ReactionJudge<F extends Combatant<F>> extends Judge<F> {
  private readonly context = valuesFor(REACTION);
  /** By way, during one choice: its play, if it is open, and that play's target. */
  private readonly open: (ListedPlay<F> | undefined)[] = [];
  private readonly aims: F[] = [];

  constructor(fighter: F, mind: Mind<F>) {
    super(fighter, mind, 'reaction');
  }

  protected weighAll(state: State, view: View<F>, isTold: boolean): boolean {
    const { ways, fighter, context } = this;
    const { sheet, threats } = this.mind;
    const { other } = view;
    const { open, aims } = this;
    // To find whether a reaction is open may take a choice of its own, so all that comes before the sheet is begun.
    let count = 0;
    for (let w = 0; w < ways.length; w++) {
      open[w] = !isTold && this.isHopeless(state, ways[w], other) ? undefined : ways[w].line.pick(state, view);
      aims[w] = view.target;
      if (open[w] !== undefined) count++;
    }
    if (count === 0) return false;
    this.look(state, other);
    sheet.begin(fighter.side, isTold);
    this.offer(undefined, other);
    for (let w = 0; w < ways.length; w++) {
      const listed = open[w];
      if (listed === undefined) continue;
      const play = ways[w].playOf(listed);
      if (!this.addEffect(state, ways[w], play, fighter, other, false)) continue;
      context[R.promise] = threats.shareOf(state, listed.promise?.(state, aims[w]) ?? 0, other);
      play.addHabit(sheet, context);
      play.addHints(state, sheet, aims[w]);
      this.offer(listed, aims[w]);
    }
    return true;
  }

  /** Whether it would lose to doing nothing. That can be far quicker to find than whether it is open. */
  private isHopeless(state: State, { isVariation, plays }: Way<F>, other: F): boolean {
    const { sheet, watcher } = this.mind;
    if (!isVariation || plays.length > 1 || !plays[0].isHabitual || sheet.coach || watcher) return false;
    this.look(state, other);
    this.context[R.promise] = 0;
    sheet.begin(this.fighter.side, false);
    return plays[0].habit(sheet, this.context) <= 0;
  }

  private look(state: State, other: F): void {
    const { fighter, context } = this;
    const { threats, battle } = this.mind;
    const gap = fighter.gapTo(state, other);
    const coming = threats.of[other.index][fighter.index].moving(gap) / threats.stamina(state, fighter);
    const going = threats.of[fighter.index][other.index].moving(gap) / threats.stamina(state, other);
    context[R.always] = 1;
    context[R.danger] = Math.min(1, coming) * threats.worth[fighter.index];
    context[R.doomed] = Math.min(1, coming) ** 3;
    context[R.shot] = Math.min(1, going) * threats.worth[other.index];
    context[R.deadly] = Math.min(1, going) ** 3;
    context[R.ready] = Number(battle.isToAct(state, fighter));
    context[R.hurt] = threats.hurt(state, fighter);
    context[R.late] = state[battle.round] / battle.entry.rounds;
  }
}
