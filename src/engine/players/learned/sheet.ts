import { TOLERANCE } from '../../../core/units.js';
import type { Training, Weights } from '../../rules/training.js';
import { HABITUAL } from './features.js';

/** One weight: its group and name in a file, and its words in a replay. */
export interface Term {
  readonly group: string;
  readonly name: string;
  readonly words: string;
  /** Its weight, whatever the training. */
  readonly fixed?: number;
}

/** Told of each choice while it is trained. It gives the place of the option to try. The first may be to do nothing. */
export type Coach = (side: number, isFirstIdle: boolean) => number | undefined;

/**
 * The player's sums. An option's score is its features times their weights, and the highest is taken. One sheet serves
 * a whole case, since no choice is made in the middle of another.
 */
export class Sheet {
  readonly terms: Term[] = [];
  coach: Coach | undefined = undefined;
  /** The options of the choice under way. */
  count = 0;
  readonly scores: number[] = [];
  /** Features are kept only for a coach or a replay: those of option `i` are from `ends[i - 1]` up to `ends[i]`. */
  isKept = false;
  readonly ends: number[] = [];
  readonly keptTerms: number[] = [];
  readonly keptValues: number[] = [];
  private kept = 0;
  private readonly groups = new Map<string, number>();
  private readonly loaded: (Float64Array | undefined)[] = [];
  /** Those of the side that is choosing. */
  weights: Float64Array = new Float64Array(0);
  private side = 0;
  // A typed array, so that adding to it allocates nothing.
  private readonly sum = new Float64Array(1);

  /** By side. */
  constructor(readonly trainings: Training[]) {}

  /** Gives the place of a group's first weight. The rest follow in the order of `features`. */
  group(group: string, features: Readonly<Record<string, string>>): number {
    const key = `${group}\n${Object.keys(features)}`;
    if (!this.groups.has(key)) {
      this.groups.set(key, this.terms.length);
      for (const [name, words] of Object.entries(features)) this.terms.push({ group, name, words });
      this.loaded.length = 0;
    }
    return this.groups.get(key) as number;
  }

  /** Gives the place of a weight that is never learned. */
  fixed({ words, weight }: { words: string; weight: number }): number {
    const place = this.group('fixed', { [words]: words });
    this.terms[place] = { ...this.terms[place], fixed: weight };
    return place;
  }

  /** For training, which changes the weights of a compiled battle. */
  load(side: number, weights: Weights): void {
    this.trainings[side] = { ...this.trainings[side], weights };
    this.loaded[side] = undefined;
  }

  weightsOf(side: number): Float64Array {
    const { weights } = this.trainings[side];
    const weightOf = ({ group, name, fixed }: Term) =>
      fixed ?? (Object.hasOwn(weights, group) && Object.hasOwn(weights[group], name) ? weights[group][name] : 0);
    this.loaded[side] ??= Float64Array.from(this.terms, weightOf);
    return this.loaded[side];
  }

  begin(side: number, isTold: boolean): void {
    this.weights = this.loaded[side] ?? this.weightsOf(side);
    this.side = side;
    this.isKept = isTold || this.coach !== undefined;
    this.count = this.kept = this.sum[0] = 0;
  }

  add(term: number, value: number): void {
    this.sum[0] += this.weights[term] * value;
    if (this.isKept) this.keep(term, value);
  }

  /** Adds a whole group. */
  addAll(first: number, values: Float64Array): void {
    const { weights } = this;
    let sum = 0;
    for (let i = 0; i < values.length; i++) sum += weights[first + i] * values[i];
    this.sum[0] += sum;
    if (this.isKept) for (let i = 0; i < values.length; i++) this.keep(first + i, values[i]);
  }

  /** Adds what has been weighed already, when the features are not kept. */
  addScore(score: number): void {
    this.sum[0] += score;
  }

  /** Adds all the features of an earlier option. */
  repeat(option: number): void {
    this.sum[0] += this.scores[option];
    for (let i = this.ends[option - 1] ?? 0; i < this.ends[option]; i++)
      this.keep(this.keptTerms[i], this.keptValues[i]);
  }

  /** Ends one option, and gives its score. */
  close(): number {
    const score = this.sum[0];
    this.ends[this.count] = this.kept;
    this.scores[this.count++] = score;
    this.sum[0] = 0;
    return score;
  }

  /** Of equals the first, so options must come in an order that owes nothing to names or to the file. */
  choose(isFirstIdle = false): number {
    return (this.count > 1 ? this.coach?.(this.side, isFirstIdle) : undefined) ?? this.best();
  }

  best(isCounted?: (option: number) => boolean): number {
    const { scores } = this;
    let best = -1;
    for (let i = 0; i < this.count; i++)
      if ((best < 0 || scores[i] > scores[best] + TOLERANCE) && (isCounted === undefined || isCounted(i))) best = i;
    return best;
  }

  /** Raises the option under way to a score, by way of a fixed term. */
  raiseTo(term: number, score: number): void {
    if (this.sum[0] < score) this.add(term, (score - this.sum[0]) / this.weights[term]);
  }

  /** The rest of a sentence that says what does most to put one option ahead of another. The features must have been kept. */
  reason(chosen: number, rival: number): string {
    const [own, theirs] = [this.meritsOf(chosen), this.meritsOf(rival)];
    const leadIn = (words: string) => (own.get(words) ?? 0) - (theirs.get(words) ?? 0);
    const [words] = [...own.keys(), ...theirs.keys()]
      .filter((each) => each !== HABITUAL)
      .sort((a, b) => leadIn(b) - leadIn(a));
    if (!words || leadIn(words) <= Math.max(TOLERANCE, leadIn(HABITUAL) / 4)) return 'mainly from habit';
    return (own.get(words) ?? 0) > 0 ? `mainly for ${words}` : `which does worse on ${words}`;
  }

  /** Whether two options come to the same but for habit, as two moves to one spot do. */
  areAlike(one: number, other: number): boolean {
    const [own, theirs] = [one, other].map((option) =>
      [...this.meritsOf(option)].flatMap(([words, merit]) =>
        words === HABITUAL ? [] : `${words} ${merit.toFixed(3)}`,
      ),
    );
    return own.length > 0 && own.join() === theirs.join();
  }

  /** What an option scores, by the words for its features. */
  private meritsOf(option: number): Map<string, number> {
    const merits = new Map<string, number>();
    for (let i = this.ends[option - 1] ?? 0; i < this.ends[option]; i++) {
      const term = this.keptTerms[i];
      const { words } = this.terms[term];
      merits.set(words, (merits.get(words) ?? 0) + this.weights[term] * this.keptValues[i]);
    }
    return merits;
  }

  private keep(term: number, value: number): void {
    if (value === 0) return;
    this.keptTerms[this.kept] = term;
    this.keptValues[this.kept++] = value;
  }
}
