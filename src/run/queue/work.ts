import { addTallies, type Tally } from '../../stats/tally.js';
import { type Counted, type Group, type Output, type Reply, type TaskName, unwrap } from '../task.js';
import type { NamesGames } from './games.js';
import type { Trials } from './protocol.js';

/** One call of `sample` or `do`, which goes out as one job or as many. */
export abstract class Work<T = unknown> {
  isOver = false;
  readonly result: Promise<T>;
  private resolve!: (value: T) => void;
  private reject!: (error: unknown) => void;

  constructor(
    readonly task: TaskName,
    readonly input: NamesGames,
  ) {
    this.result = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  /** Whether there is a job to hand out now. */
  abstract get hasMore(): boolean;
  /** Hands it out. `hands` is how many threads have nothing else to turn to. */
  abstract take(hands: number): Trials | undefined;
  /** If this throws, the work has failed. */
  abstract hear(reply: Reply<unknown>, asked: Trials | undefined): void;

  fail(error: unknown): void {
    this.isOver = true;
    this.reject(error);
  }

  protected finish(value: T): void {
    this.isOver = true;
    this.resolve(value);
  }
}

export class OneJob<T> extends Work<T> {
  hasMore = true;

  take(): undefined {
    this.hasMore = false;
  }

  hear(reply: Reply<T>): void {
    this.finish(unwrap(reply));
  }
}

/** Long enough that Redis has little to do. A worker gives back what it has not done in twice this. */
export const BLOCK_MILLISECONDS = 1000;
export const LEAST_SHARE = 2048;
const FIRST_BLOCK = 2 ** 18;

/** Cuts some trials into blocks, lowest first, and adds up their tallies. */
export class Sampling extends Work<Tally[]> {
  /** Not handed out, in order. */
  private readonly free: Trials[];
  private readonly out = new Set<Trials>();
  private size = FIRST_BLOCK;
  private sums: Tally[] | undefined;
  /** The lowest block that failed. Those below it still run, so that the error does not depend on who answered first. */
  private failed: { first: number; reply: Reply<unknown> } | undefined;

  constructor(
    group: Group,
    private readonly from: number,
    private readonly to: number,
    private readonly onBlock?: (block: Counted) => void,
  ) {
    const input = { group, outOf: to };
    super('sample', input);
    this.free = [{ first: from, count: to - from }];
  }

  get hasMore(): boolean {
    return this.free.some((trials) => this.isWanted(trials));
  }

  take(hands: number): Trials {
    const { first, count } = this.free.shift() as Trials;
    const share = Math.max(LEAST_SHARE, Math.ceil((this.to - this.from) / hands));
    const block = { first, count: Math.min(count, this.size, share) };
    this.giveBack({ first, count }, block.count);
    this.out.add(block);
    return block;
  }

  hear(reply: Reply<Output<'sample'>>, asked: Trials): void {
    this.out.delete(asked);
    if (this.isWanted(asked)) {
      if ('value' in reply) this.add(reply.value, asked);
      else this.failed = { first: asked.first, reply };
    }
    if (this.hasMore || [...this.out].some((trials) => this.isWanted(trials))) return;
    if (this.failed) unwrap(this.failed.reply);
    this.finish(this.sums as Tally[]);
  }

  private add({ tallies, milliseconds }: Output<'sample'>, asked: Trials): void {
    const count = tallies[0].trials;
    this.giveBack(asked, count);
    this.size = Math.ceil(Math.min(16 * this.size, (count * BLOCK_MILLISECONDS) / milliseconds));
    this.sums = this.sums?.map((sum, i) => addTallies(sum, tallies[i])) ?? tallies;
    this.onBlock?.({ first: asked.first, count, tallies });
  }

  private giveBack({ first, count }: Trials, taken: number): void {
    if (taken === count) return;
    this.free.push({ first: first + taken, count: count - taken });
    this.free.sort((one, other) => one.first - other.first);
  }

  private isWanted({ first }: Trials): boolean {
    return first < (this.failed?.first ?? Infinity);
  }
}
