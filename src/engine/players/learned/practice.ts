import { createState, type State } from '../../../core/state.js';
import type { SampledDice } from '../../../dice/sampled.js';
import type { BattleMachine } from '../../battle/machine.js';
import { NOBODY } from '../../rules/battle.js';
import type { Combatant } from '../../rules/combatant.js';
import type { Weights } from '../../rules/training.js';
import { OUTLOOK } from './features.js';
import { Foresight } from './foresight.js';
import type { Mind } from './mind.js';
import type { Sheet } from './sheet.js';

/** How much of the luck of later choices is laid at the door of an earlier one, for each choice between them. */
const MEMORY = 0.98;
/** A win counts for 1. What is left standing counts too, so that a lost battle still teaches something. */
const [FORCE, FORCE_ON_A_MISSION] = [0.5, 0.2];
/** A draw counts against both sides, or each would learn to wait for the other to come. */
const DRAW = -0.5;
/** Doing anything costs this much, so that what achieves nothing is left undone. */
const TOLL = 0.006;
/** No result is foretold to be better than this. */
const SUREST = 1.5;
/** An option that is less likely than this teaches too little to be worth noting. */
const FAINT = 0.001;

/** One choice in a battle of practice. How its chance rises with each weight is in `terms` and `slopes`, up to `end`. */
interface Trial {
  readonly side: number;
  readonly end: number;
  readonly outlook: readonly number[];
  readonly foretold: number;
  readonly toll: number;
}

/**
 * Battles in which the player tries things, each as often as it thinks well of it. A choice is credited with how much
 * better the battle then went than was foretold: policy gradient, with a linear critic.
 */
export class Practice<F extends Combatant<F>> {
  /** By side, and then by term: which way each weight should go. */
  private readonly pulls: Float64Array[] = [];
  private readonly critic: number;
  private readonly state: State;
  private readonly foresight: Foresight<F>;
  private trials: Trial[] = [];
  private readonly terms: number[] = [];
  private readonly slopes: number[] = [];
  private readonly odds: number[] = [];

  constructor(
    private readonly battle: BattleMachine<F>,
    private readonly mind: Mind<F>,
  ) {
    this.critic = mind.sheet.group('outlook', Object.fromEntries(OUTLOOK.map((name) => [name, name])));
    this.foresight = new Foresight(mind);
    this.state = createState(battle.world.start.length);
  }

  /** Fights so many battles, in which the sides that `learn` try things. It gives the first side's total score. */
  fight(dice: SampledDice, whim: () => number, first: number, count: number, learn: readonly boolean[]): number {
    const { battle, state, mind } = this;
    const { sheet } = mind;
    mind.prepare();
    sheet.coach = (side, isFirstIdle) =>
      learn[side] ? this.tryOne(sheet, side, isFirstIdle ? TOLL : 0, whim) : undefined;
    for (const side of [0, 1]) this.pulls[side] ??= new Float64Array(sheet.terms.length);
    let score = 0;
    for (let trial = first; trial < first + count; trial++) {
      dice.stream.begin(trial);
      state.set(battle.world.start);
      this.trials = [];
      while (!battle.isOver(state)) battle.advance(state, dice);
      const winner = state[battle.winner];
      const won = winner === NOBODY ? 0 : 1 - 2 * winner;
      const result = won + (battle.mission ? FORCE_ON_A_MISSION : FORCE) * this.foresight.outlookOf(state, 0)[1];
      for (const side of [0, 1]) this.credit(side, (side === 0 ? result : -result) + (won === 0 ? DRAW : 0));
      score += (1 + won) / 2;
    }
    sheet.coach = undefined;
    return score;
  }

  /** Reads what one side has learned, and sets it back to nothing. */
  harvest(side: number): Weights {
    const pulls: Record<string, Record<string, number>> = {};
    for (const [term, pull] of this.pulls[side].entries()) {
      const { group, name, fixed } = this.mind.sheet.terms[term];
      if (pull === 0 || fixed !== undefined) continue;
      pulls[group] ??= {};
      pulls[group][name] = (pulls[group][name] ?? 0) + pull;
    }
    this.pulls[side].fill(0);
    return pulls;
  }

  private tryOne(sheet: Sheet, side: number, toll: number, whim: () => number): number {
    const { count, scores, ends, keptTerms, keptValues } = sheet;
    const { odds, terms, slopes } = this;
    const top = scores[sheet.best()];
    let total = 0;
    for (let option = 0; option < count; option++) {
      odds[option] = Math.exp(scores[option] - top);
      total += odds[option];
    }
    let chosen = 0;
    for (let left = whim() * total - odds[0]; left > 0 && chosen < count - 1; ) left -= odds[++chosen];
    let end = this.trials.at(-1)?.end ?? 0;
    for (let option = 0; option < count; option++) {
      const share = Number(option === chosen) - odds[option] / total;
      if (Math.abs(share) < FAINT) continue;
      for (let i = option === 0 ? 0 : ends[option - 1]; i < ends[option]; i++, end++) {
        terms[end] = keptTerms[i];
        slopes[end] = share * keptValues[i];
      }
    }
    const outlook = this.foresight.outlookOf(this.state, side);
    const weights = sheet.weightsOf(side);
    let sum = 0;
    for (let i = 0; i < outlook.length; i++) sum += outlook[i] * weights[this.critic + i];
    this.trials.push({ side, end, outlook, foretold: SUREST * Math.tanh(sum), toll: chosen === 0 ? 0 : toll });
    return chosen;
  }

  private credit(side: number, result: number): void {
    const { trials, terms, slopes } = this;
    const pulls = this.pulls[side];
    let next = result;
    let gain = 0;
    for (let place = trials.length - 1; place >= 0; place--) {
      if (trials[place].side !== side) continue;
      const { end, outlook, foretold, toll } = trials[place];
      gain = next - foretold + MEMORY * gain;
      next = foretold;
      for (let i = place === 0 ? 0 : trials[place - 1].end; i < end; i++) pulls[terms[i]] += slopes[i] * (gain - toll);
      const error = (result - foretold) * (1 - (foretold / SUREST) ** 2);
      for (let i = 0; i < outlook.length; i++) pulls[this.critic + i] += error * outlook[i];
    }
  }
}
