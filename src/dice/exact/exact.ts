import type { State } from '../../core/state.js';
import type { Body, Dice, Note } from '../dice.js';
import { BranchingDice } from './branching.js';
import { StateSet } from './state-set.js';
import { Walk } from './walk.js';

/** A loop that has no fixed end is followed until less than this chance is still going round. */
export const OPEN_CHANCE = 1e-14;

/** Dice that take every branch in turn. They work on sets of states, through one working state. */
export class ExactDice extends BranchingDice implements Dice {
  /** The chance that was left unexplored. */
  cutOff = 0;
  private readonly walks: Walk[] = [];
  private level = -1;
  /** Chances inside a `repeat` start again from 1; this is the chance of having come to it. */
  private scale = 1;
  private readonly spare: StateSet[] = [];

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

  protected leaveOut(chance: number): void {
    if (this.walk.fresh) this.cutOff += chance * this.walk.chance * this.scale;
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
