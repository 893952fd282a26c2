import { counted } from '../core/printed.js';
import { createState, type State, type Teller } from '../core/state.js';
import type { Body, Dice, Story } from './dice.js';
import type { Die } from './die.js';
import type { Face } from './face.js';
import type { HandfulTable } from './handful.js';
import type { Counts } from './odds.js';
import type { Roll, Throw } from './roll.js';
import type { SampledDice } from './sampled.js';
import type { Rollable } from './terms.js';

/** One step or action of a told trial. */
export interface ToldPart {
  heading: string;
  lines: string[];
}

/** Dice that draw just what the sampled ones would, and write down each roll and what followed from it. */
export class RecordedDice implements Dice, Story {
  readonly story: Story = this;
  readonly pictures: { label: string; state: State }[] = [];
  readonly parts: ToldPart[] = [];
  /** The state that each part left. It is kept only if this is given an array. */
  ends: State[] | undefined = undefined;
  private readonly before: State;
  private reasons: string[] = [];
  /** The fighter whose activation has had nothing told of it yet. */
  private activating: string | undefined;
  /** Lines so far, those past `mostLines` included. */
  length = 0;

  constructor(
    private readonly dice: SampledDice,
    /** Sampling draws outcomes, not faces. These dice find faces to match, without disturbing the trial's own. */
    private readonly filler: SampledDice,
    private readonly state: State,
    private readonly tellers: readonly Teller[],
    private readonly mostLines: number,
  ) {
    this.before = createState(state.length);
    this.before.set(state);
  }

  finish(): ToldPart[] {
    this.catchUp();
    return this.parts;
  }

  heading(heading: string): void {
    this.catchUp();
    this.reasons = [];
    if (this.activating !== undefined && heading.startsWith(`${this.activating}: `)) {
      if (--this.length < this.mostLines) this.parts.pop();
    } else if (this.activating !== undefined) this.write(`${this.activating} does nothing.`);
    this.activating = undefined;
    if (this.length++ < this.mostLines) this.parts.push({ heading, lines: [] });
  }

  activation(name: string): void {
    this.heading(`${name} activates`);
    this.activating = name;
  }

  say(text: string): void {
    this.catchUp();
    this.write(text);
  }

  picture(label: string): void {
    this.pictures.push({ label, state: this.copy() });
  }

  because(...reasons: (string | false | undefined)[]): void {
    this.reasons = reasons.filter((reason): reason is string => Boolean(reason));
  }

  pick(weights: readonly number[]): number {
    let left = this.below(weights.reduce((sum, weight) => sum + weight));
    return weights.findIndex((weight) => {
      left -= weight;
      return left < 0;
    });
  }

  face(roll: Roll): number {
    return this.outcome(roll, 0);
  }

  passes(roll: Roll, need: number): boolean {
    return this.outcome(roll, need) !== 0;
  }

  outcome(roll: Roll, need = 0): number {
    const outcome = this.dice.outcome(roll, need);
    this.tellRoll(roll, need, [this.throwFor(roll, need, (each) => each === outcome)]);
    return outcome;
  }

  count(roll: Roll, need: number, dice: number): number {
    const passes = this.dice.count(roll, need, dice);
    const throws = Array.from({ length: dice }, (_, die) =>
      this.throwFor(roll, need, (each) => (each !== 0) === die < passes),
    );
    this.tellRoll(roll, need, this.shuffled(throws));
    return passes;
  }

  pool(roll: Roll, need: number, dice: number): Counts {
    const counts = this.dice.pool(roll, need, dice);
    const throws = counts.flatMap((count, outcome) =>
      Array.from({ length: count }, () => this.throwFor(roll, need, (each) => each === outcome)),
    );
    this.tellRoll(roll, need, this.shuffled(throws));
    return counts;
  }

  total(formula: Rollable, state: State, other?: unknown): number {
    const handfuls: { text: string; faces: number[] }[] = [];
    let last: unknown;
    const show = (die: Die, index: number) => {
      if (die !== last) handfuls.push({ text: die.text, faces: [] });
      last = die;
      handfuls[handfuls.length - 1].faces.push(die.face(index));
      return index;
    };
    const handful = (table: HandfulTable) => {
      const sum = this.dice.handful(table);
      for (const [die, index] of this.fallFor(table, sum)) show(die, index);
      return sum;
    };
    const names = formula.take(state, other).flatMap((value, place) => {
      const name = formula.names[place];
      return name === '' ? [] : `${name} is ${value}`;
    });
    const total = formula.term.roll({ die: (die) => show(die, this.dice.die(die)), handful });
    const rolled = handfuls.map(
      ({ text, faces }) => `${handfuls.length > 1 ? `${text} ` : ''}rolled ${faces.join(', ')}`,
    );
    const working =
      rolled.length === 0 || rolled[0] === `rolled ${total}` ? rolled[0] : `${rolled.join('; ')} → ${total}`;
    this.say(`${formula.name}, ${formula.text}${this.takeReasons(names)}: ${working ?? total}`);
    return total;
  }

  cast(roll: Roll, need: number): Face {
    const thrown = roll.throw(need, () => this.dice.face(roll.bare));
    this.tellRoll(roll, need, [thrown]);
    return thrown.faces[0];
  }

  reveal(face: Face): number {
    return face;
  }

  exceeds(one: Face, other: Face): boolean {
    return one > other;
  }

  repeat<A, B>(state: State, times: number, body: Body<A, B>, a?: A, b?: B): void {
    for (let pass = 0; pass < times; pass++) body(state, this, a as A, b as B);
  }

  until<A, B>(state: State, done: (state: State, a: A) => boolean, body: Body<A, B>, a?: A, b?: B): void {
    while (!done(state, a as A)) body(state, this, a as A, b as B);
  }

  note(): void {}

  /** Rolls real faces until they give such an outcome, so that they are as likely as they would be at the table. */
  private throwFor(roll: Roll, need: number, wanted: (outcome: number) => boolean): Throw {
    for (;;) {
      const thrown = roll.throw(need, (sides) => this.below(sides) + 1);
      if (wanted(thrown.outcome)) return thrown;
    }
  }

  /** The same for a handful, until it gives this total. */
  private fallFor(table: HandfulTable, total: number): [Die, index: number][] {
    for (;;) {
      const fall: [Die, number][] = [];
      const die = (each: Die) => fall[fall.push([each, this.below(each.sides)]) - 1][1];
      if (table.byHand({ die }) === total) return fall;
    }
  }

  private shuffled(throws: Throw[]): Throw[] {
    for (let last = throws.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [throws[last], throws[other]] = [throws[other], throws[last]];
    }
    return throws;
  }

  private below(limit: number): number {
    return this.filler.die({ sides: limit });
  }

  private tellRoll(roll: Roll, need: number, throws: readonly Throw[]): void {
    const reasons = this.takeReasons([]);
    if (throws.length === 0 || roll.spec.untold) return;
    const die = `${roll.dice > 1 ? roll.dice : ''}D${roll.sides}`;
    const dice =
      throws.length === 1
        ? die
        : roll.dice > 1
          ? `${counted(throws.length, 'roll')} of ${die}`
          : `${throws.length}${die}`;
    const needs = roll.spec.needs ? ` needing ${roll.spec.needs(need)}` : '';
    this.say(
      `${roll.name}, ${dice}${needs}${reasons}: rolled ${throws.map(facesText).join(', ')}${outcomesText(roll, throws)}`,
    );
  }

  private takeReasons(more: readonly string[]): string {
    const reasons = [...this.reasons.splice(0), ...more];
    return reasons.length > 0 ? ` (${reasons.join(', ')})` : '';
  }

  catchUp(): void {
    if (this.length < this.mostLines) {
      for (const teller of this.tellers) {
        const change = teller(this.state, this.before);
        if (change) this.write(change);
      }
    }
    if (this.ends && this.parts.length > 0 && this.length <= this.mostLines)
      this.ends[this.parts.length - 1] = this.copy();
    this.before.set(this.state);
  }

  private copy(): State {
    const state = createState(this.state.length);
    state.set(this.state);
    return state;
  }

  private write(line: string): void {
    this.activating = undefined;
    if (this.length++ >= this.mostLines) return;
    if (this.parts.length === 0) this.parts.push({ heading: 'At the start', lines: [] });
    this.parts[this.parts.length - 1].lines.push(line);
  }
}

function facesText({ faces, replaced, isPicked }: Throw): string {
  const text = (some: number[]) =>
    some.length === 1 ? `${some[0]}` : `${some.join('+')} = ${some.reduce((a, b) => a + b)}`;
  if (replaced && isPicked) return `${text(faces)} (kept over ${text(replaced)})`;
  return replaced ? `${text(replaced)} re-rolled to ${text(faces)}` : text(faces);
}

function outcomesText({ outcomes }: Roll, throws: readonly Throw[]): string {
  if (!outcomes) return '';
  if (throws.length === 1) return ` → ${outcomes[throws[0].outcome]}`;
  const counts = new Map<string, number>();
  for (const { outcome } of throws.toSorted((a, b) => b.outcome - a.outcome)) {
    counts.set(outcomes[outcome], (counts.get(outcomes[outcome]) ?? 0) + 1);
  }
  return ` → ${[...counts].map(([name, count]) => `${count} × ${name}`).join(', ')}`;
}
