import type { State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import type { Combatant } from '../../rules/combatant.js';
import type { Rule } from '../../rules/rule.js';
import type { ListedPlay } from '../line.js';
import type { View } from '../view.js';
import { isNothing } from './effects.js';
import { EFFECT, MOVE, placesOf } from './features.js';
import type { Mind } from './mind.js';
import type { Way, WeighedPlay } from './way.js';

const [E, M] = [placesOf(EFFECT), placesOf(MOVE)];

/** The player at one fighter's menu. It lists the options, scores each, and takes the best. */
export abstract class Judge<F extends Combatant<F>> {
  readonly ways: Way<F>[] = [];
  /** By option; absent for doing nothing. */
  protected readonly plays: (ListedPlay<F> | undefined)[] = [];
  protected readonly targets: F[] = [];
  /** How many options its last choice had, until that has been told. */
  private untold = 0;
  private readonly effectTerms: number;
  private readonly moveTerms: number;

  constructor(
    protected readonly fighter: F,
    protected readonly mind: Mind<F>,
    kind: string,
  ) {
    this.effectTerms = mind.sheet.group(`new ${kind}`, EFFECT);
    this.moveTerms = mind.sheet.group('first move', MOVE);
  }

  /** The target is left in the view. */
  pick(state: State, view: View<F>): ListedPlay<F> | undefined {
    this.mind.prepare();
    this.untold = 0;
    if (!this.weighAll(state, view, false)) return undefined;
    this.untold = this.mind.sheet.count;
    const chosen = this.mind.sheet.choose(true);
    view.target = this.targets[chosen];
    return this.plays[chosen];
  }

  /** Straight after `pick`: the best option that is none of these rules. */
  pickWithout(rules: ReadonlySet<Rule>, view: View<F>): ListedPlay<F> | undefined {
    const best = this.mind.sheet.best((option) => !rules.has(this.plays[option]?.rule as Rule));
    view.target = this.targets[best];
    return this.plays[best];
  }

  /** Tells the watcher, if there is one, of a choice that is now acted on. A choice may be made only to look ahead. */
  tell(state: State, chosen: ListedPlay<F> | undefined, target: F): void {
    const { watcher } = this.mind;
    if (watcher === undefined || this.untold === 0) return;
    const alternatives = this.plays.slice(0, this.untold).map((listed, option) => ({
      ...{ rule: listed?.rule, listed, target: this.targets[option] },
      describe: () => listed?.rule.name ?? 'nothing',
    }));
    const best = alternatives.findIndex((each) => each.listed === chosen && (!chosen || each.target === target));
    const { side, name: who } = this.fighter;
    this.untold = 0;
    if (best >= 0) watcher(state, { side, who, alternatives }, { best, gains: alternatives.map(() => 0), rollouts: 0 });
  }

  /** A line for a replay: what it chooses, over what, and mainly why. */
  explain(state: State, view: View<F>): string | undefined {
    const { sheet } = this.mind;
    if (!this.weighAll(state, view, true) || sheet.count < 2) return undefined;
    const words = (option: number) => {
      const [listed, target] = [this.plays[option], this.targets[option]];
      // A label may be of the move that was last worked out.
      if (listed?.play.labelAt) listed.suits(state, target);
      return listed?.describe(target, listed.play.labelAt?.(state, target)) ?? 'doing nothing';
    };
    const chosen = sheet.best();
    const rival = sheet.best((option) => words(option) !== words(chosen) && !sheet.areAlike(option, chosen));
    if (rival < 0) return undefined;
    const listed = this.plays[chosen] as ListedPlay<F>;
    const way = this.ways.find(({ line }) => line.plays.includes(listed));
    const choice = `${this.fighter.name} chose ${words(chosen)}`;
    if (way?.isExtra(listed)) return `${choice} first, as it takes no action.`;
    return `${choice} over ${words(rival)}, ${way?.purpose ? `mainly for ${way.purpose}` : sheet.reason(chosen, rival)}.`;
  }

  /** Fills the sheet. It gives false if there is nothing to do but nothing. */
  protected abstract weighAll(state: State, view: View<F>, isTold: boolean): boolean;

  /** Adds the ground that an option gains, in moves, where the fighter is bound to gain some. To do harm counts as 1. */
  protected press(_gained: number): void {}

  /** Ends the option whose features have just been added. */
  protected offer(listed: ListedPlay<F> | undefined, target: F): number {
    const { sheet } = this.mind;
    this.plays[sheet.count] = listed;
    this.targets[sheet.count] = target;
    return sheet.close();
  }

  /** Adds what a new rule is found to do. It gives false, and adds nothing, if that is nothing and nobody has taught it better. */
  protected addEffect(
    state: State,
    way: Way<F>,
    { effects }: WeighedPlay<F>,
    subject: F,
    enemy: F,
    isFirst: boolean,
  ): boolean {
    if (effects === undefined || !way.isForeign) return true;
    const { sheet, threats } = this.mind;
    const effect = effects.of(state, subject, enemy, subject.gapTo(state, enemy));
    const isIdle = isNothing(effect);
    if (isIdle && !way.isPractised && sheet.coach === undefined && this.mind.watcher === undefined) return false;
    const share = (harm: number, of: F) =>
      Math.max(-1, Math.min(1, harm / threats.stamina(state, of))) * threats.worth[of.index];
    const first = this.effectTerms;
    const gap = subject.gapTo(state, enemy);
    const { bestGap } = threats.of[subject.index][enemy.index];
    const step = threats.step[subject.index];
    const approach = Math.min(2, Math.min(effect.closes, gap - bestGap) / step);
    this.press(effect.harm > TOLERANCE ? 1 : this.mind.survey.errand ? 0 : Math.max(0, approach));
    if (approach > TOLERANCE) sheet.add(this.moveTerms + M.approach, approach);
    sheet.add(approach > TOLERANCE ? this.moveTerms + M.always : first + E.always, 1);
    sheet.add(first + E.nothing, Number(isIdle));
    sheet.add(first + E.harm, share(effect.harm, enemy));
    sheet.add(first + E.boost, share(effect.boost, enemy));
    sheet.add(first + E.boostNow, isFirst ? share(effect.boost, enemy) : 0);
    sheet.add(first + E.boostLater, share(effect.lasting, enemy));
    sheet.add(first + E.heal, share(effect.heal, subject));
    sheet.add(first + E.ward, share(effect.ward, subject));
    sheet.add(first + E.pace, gap > bestGap + TOLERANCE ? Math.min(2, effect.pace / step) : 0);
    return true;
  }
}
