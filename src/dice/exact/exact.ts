import type { State } from '../../core/state.js';
import type { Body, Dice, Note } from '../dice.js';
import { chanceAbove, type Face, facesIn, lowest, runsOf } from '../face.js';
import type { Formula } from '../formula.js';
import type { DieSource } from '../handful.js';
import type { Counts, Odds } from '../odds.js';
import type { Roll } from '../roll.js';
import type { Budget } from './budget.js';
import { FormulaOdds } from './formula-odds.js';
import { StateSet } from './state-set.js';
import { Walk } from './walk.js';

/** A loop that has no fixed end is followed until less than this chance is still going round. */
export const OPEN_CHANCE = 1e-14;

/** A path costs one unit of work, and one more for every so many slots that must be stored. */
const SLOTS_PER_UNIT = 128;

/** By their number. */
const EVEN_CHANCES: Float64Array[] = [];

const NO_DICE: DieSource = {
  die() {
    throw new Error('Plain arithmetic asked for a die.');
  },
};

/** Dice that take every branch in turn. They work on sets of states, through one working state. */
export class ExactDice implements Dice {
  readonly story = undefined;
  /** The chance that was left unexplored. */
  cutOff = 0;
  private readonly walks: Walk[] = [];
  private level = -1;
  private walk!: Walk;
  /** Chances inside a `repeat` start again from 1; this is the chance of having come to it. */
  private scale = 1;
  private readonly spare: StateSet[] = [];
  private readonly formulas: FormulaOdds;
  private readonly pathCost: number;
  private readonly drawFrom = (odds: Odds) => this.draw(odds);

  constructor(
    private readonly state: State,
    private readonly live: Int32Array,
    private readonly budget: Budget,
  ) {
    this.formulas = new FormulaOdds(budget);
    this.pathCost = 1 + live.length / SLOTS_PER_UNIT;
  }

  /** The working state, for certain. */
  certain(): StateSet {
    const states = this.emptySet();
    states.add(this.state, 1);
    return states;
  }

  /** Where these states end up after the body. Like `loop`, it uses up the set that it is given. */
  step<A, B>(from: StateSet, body: Body<A, B>, a?: A, b?: B): StateSet {
    const { state, budget, pathCost } = this;
    const to = this.emptySet();
    const outer = this.walk;
    this.walks[++this.level] ??= new Walk((ends) => this.recycle(ends));
    const walk = this.walks[this.level];
    this.walk = walk;
    for (let row = 0; row < from.size; row++) {
      do {
        budget.spend(pathCost);
        from.restore(row, state);
        walk.begin(from.chances[row]);
        body(state, this, a as A, b as B);
        if (walk.chance > 0) to.add(state, walk.chance);
      } while (walk.advance());
    }
    this.level--;
    this.walk = outer;
    this.recycle(from);
    return to;
  }

  /** Makes up to `times` passes, setting aside before each the states that are done. */
  loop(from: StateSet, times: number, done: (state: State) => unknown, pass: (open: StateSet) => StateSet): StateSet {
    const { state } = this;
    const finished = this.emptySet();
    const negligible = from.total() * OPEN_CHANCE;
    let states = from;
    for (let passes = 0; ; passes++) {
      const open = this.emptySet();
      this.budget.spend(states.size * this.pathCost);
      for (let row = 0; row < states.size; row++) {
        states.restore(row, state);
        (passes === times || done(state) ? finished : open).add(state, states.chances[row]);
      }
      this.recycle(states);
      const going = open.total();
      if (going <= negligible) {
        this.cutOff += going * this.scale;
        this.recycle(open);
        return finished;
      }
      states = pass(open);
    }
  }

  /** Gives all the sets' memory back to the budget, once the last of them has been read. */
  finish(last: StateSet): void {
    for (const states of [last, ...this.spare.splice(0)]) states.release();
    this.formulas.forget();
  }

  // These repeat the sampled dice's methods on purpose: shared ones would see two kinds of dice, and slow sampling down.
  face(roll: Roll): number {
    return this.draw(roll.odds(0));
  }

  passes(roll: Roll, need: number): boolean {
    return this.draw(roll.odds(need)) !== 0;
  }

  outcome(roll: Roll, need = 0): number {
    return this.draw(roll.odds(need));
  }

  count(roll: Roll, need: number, dice: number): number {
    return this.draw(roll.odds(need).binomial(dice));
  }

  pool(roll: Roll, need: number, dice: number): Counts {
    const odds = roll.odds(need);
    const pool = odds.pool(dice);
    return pool === null ? odds.largePool(dice, this.drawFrom) : pool.counts[this.draw(pool.odds)];
  }

  total(formula: Formula, state: State): number {
    if (!formula.hasDice) return formula.roll(NO_DICE, state);
    const { values, chances, cutOff } = this.formulas.of(formula, state);
    if (this.walk.fresh) this.cutOff += cutOff * this.walk.chance * this.scale;
    return values[this.walk.choose(chances, values.length)];
  }

  cast(roll: Roll, need: number): Face {
    const { faces, chances } = runsOf(roll, need);
    const face = faces[this.walk.choose(chances, faces.length)];
    return roll.spec.reroll?.(lowest(face), need) ? faces[this.walk.choose(chances, faces.length)] : face;
  }

  reveal(face: Face): number {
    const faces = facesIn(face);
    if (faces === 1) return face;
    EVEN_CHANCES[faces] ??= new Float64Array(faces).fill(1 / faces);
    return lowest(face) + this.walk.choose(EVEN_CHANCES[faces], faces);
  }

  exceeds(one: Face, other: Face): boolean {
    const chance = chanceAbove(one, other);
    return this.walk.choose(Float64Array.of(1 - chance, chance), 2) === 1;
  }

  repeat<A, B>(_state: State, times: number, body: Body<A, B>, a?: A, b?: B): void {
    if (times <= 0) return;
    this.forkOver((start) => {
      let states = start;
      for (let pass = 0; pass < times; pass++) states = this.step(states, body, a, b);
      return states;
    });
  }

  until<A, B>(state: State, done: (state: State, a: A) => boolean, body: Body<A, B>, a?: A, b?: B): void {
    if (done(state, a as A)) return;
    const isDone = (each: State) => done(each, a as A);
    this.forkOver((start) => this.loop(start, Infinity, isDone, (open) => this.step(open, body, a, b)));
  }

  note(note: Note, times = 1): void {
    if (this.walk.fresh) note.count += times * this.walk.chance * this.scale;
  }

  private draw({ chances }: Odds): number {
    return this.walk.choose(chances, chances.length);
  }

  /** Solves a loop from the working state, once, and then treats its ends as the branches of a single roll. */
  private forkOver(solve: (start: StateSet) => StateSet): void {
    const { walk, scale } = this;
    let ends = walk.knownEnds;
    if (!ends) {
      this.scale = scale * walk.chance;
      ends = solve(this.certain());
      this.scale = scale;
    }
    ends.restore(walk.choose(ends.chances, ends.size, ends), this.state);
  }

  private emptySet(): StateSet {
    return this.spare.pop() ?? new StateSet(this.live, this.budget);
  }

  private recycle(states: StateSet): void {
    states.clear();
    this.spare.push(states);
  }
}
