import { RunError } from '../core/errors.js';
import { once } from '../core/once.js';
import { isSearched } from '../engine/rules/setup.js';
import { addEach, type Tally } from '../stats/tally.js';
import type { Block, Counted, Group, Input, Output, TaskName, Workers } from './task.js';
import { Crash, Thread } from './thread.js';
import { type Workload, workloadOf } from './workload.js';

const WORKER = new URL('./worker.js', import.meta.url).href;

const FIRST_BLOCK = 2048;
const FIRST_BATTLES = 128;
const LONG_SCRIPT = 100;
/** Long enough to hide the cost of a message, short enough for even shares and a lively progress bar. */
const BLOCK_MILLISECONDS = 50;

/** Work that is handed out a piece at a time. */
interface Job {
  /** Starts the next piece on this thread. */
  next(thread: Thread): Promise<void>;
  isAllOut(): boolean;
  fail(error: unknown): void;
  readonly workload?: Workload;
}

interface Lane {
  thread: Thread;
  /** The kinds of trial that its thread has run. */
  readonly kinds: Set<string>;
  /** The job that it last took a piece of. */
  job?: Job;
  pieces: number;
  lastPiece?: Promise<void>;
}

/**
 * Worker threads, shared by every file and case of a run. Jobs start in the order they are given. A thread keeps to one
 * job, so that only it compiles that job's rules, and helps with another's only when no job is waiting.
 * The size of a block follows the clock, but tallies add up the same however the trials are cut.
 */
export class Pool implements Workers {
  private readonly lanes: Lane[] = [];
  private readonly waiting: (Job | undefined)[] = [];
  private readonly begun = new Set<Job>();
  /** Threads that have been replaced. Each is ended once its last piece is done. */
  private readonly retired: Thread[] = [];
  private head = 0;
  private keys = 0;
  /** A group that is sampled again keeps its key, so that a thread keeps its plans and their graph. */
  private readonly keyOf = once((_: Group) => this.keys++);
  private stopped: unknown;

  constructor(
    readonly threads: number,
    private readonly worker = WORKER,
  ) {
    this.addLane();
  }

  sample(group: Group, from: number, to: number, onBlock?: (block: Counted) => void): Promise<Tally[]> {
    const key = this.keyOf(group);
    let [first, size, left] = [from, firstBlockOf(group), to - from];
    let sums: Tally[] | undefined;
    return new Promise((resolve, fail) => {
      const runBlock = async (thread: Thread, block: Block) => {
        const { tallies, milliseconds } = await thread.do('sample', block);
        // A tally of many different values is slow to pass on, so its blocks must not shrink to make up the time.
        const values = Math.max(...tallies[0].metrics.map((metric) => metric.values.length));
        // The same goes for a long script, since passing on the log of one step costs as much as many runs of it.
        size = Math.max(
          values > FIRST_BLOCK / 2 ? 4 * values : 1,
          tallies[0].steps.length > LONG_SCRIPT ? FIRST_BLOCK / 2 : 1,
          Math.ceil(block.count * Math.min(16, BLOCK_MILLISECONDS / milliseconds)),
        );
        sums = addEach(sums, tallies);
        left -= block.count;
        onBlock?.({ first: block.first, count: block.count, tallies });
        if (left === 0) resolve(sums);
      };
      const next = (thread: Thread) => {
        const block = { key, group, first, count: Math.min(size, to - first), outOf: to, share: to / this.threads };
        first += block.count;
        return runBlock(thread, block);
      };
      this.submit({ next, isAllOut: () => first === to, fail, workload: workloadOf(group, to - from) });
    });
  }

  do<N extends TaskName>(name: N, input: Input<N>): Promise<Output<N>> {
    return new Promise((resolve, fail) =>
      this.submit({ next: (thread) => thread.do(name, input).then(resolve), isAllOut: () => true, fail }),
    );
  }

  /** Fails all unfinished work with this reason, and ends the threads. */
  async stop(reason: unknown): Promise<void> {
    this.stopped ??= reason;
    for (const job of [...this.begun, ...this.waiting.splice(0)]) job?.fail(this.stopped);
    this.begun.clear();
    await Promise.all([...this.retired, ...this.lanes.map(({ thread }) => thread)].map((thread) => thread.end()));
  }

  close(): Promise<void> {
    return this.stop(new RunError('The pool was closed.'));
  }

  private submit(job: Job): void {
    if (this.stopped) job.fail(this.stopped);
    // Jobs that are given together are all in line before any thread turns to helping another.
    else if (this.waiting.push(job) - this.head === 1) setImmediate(() => this.pump());
  }

  private addLane(): Lane {
    this.lanes.push({ thread: this.newThread(), kinds: new Set(), pieces: 0 });
    return this.lanes[this.lanes.length - 1];
  }

  private newThread(): Thread {
    return new Thread(this.worker, (crash) => this.stop(crash));
  }

  private prepare(lane: Lane, { kind, wantsOwnThread }: Workload): void {
    if (wantsOwnThread && [...lane.kinds].some((other) => other !== kind)) {
      const { thread, lastPiece } = lane;
      this.retired.push(thread);
      Promise.allSettled([lastPiece]).then(() => thread.end());
      lane.thread = this.newThread();
      lane.kinds.clear();
    }
    lane.kinds.add(kind);
  }

  private pump(): void {
    if (this.stopped) return;
    const { lanes } = this;
    for (const lane of lanes) if (lane.pieces === 0) this.feed(lane);
    while (lanes.length < this.threads && (this.backlog > 0 || this.begun.size > 0)) this.feed(this.addLane());
    // A second piece spares a thread the wait for this one, but must not hold a job that another could start sooner.
    for (const lane of lanes)
      if (lane.pieces === 1 && !this.start(lane, lane.job) && this.backlog > 4 * lanes.length) this.feed(lane);
  }

  private get backlog(): number {
    return this.waiting.length - this.head;
  }

  private feed(lane: Lane): void {
    if (this.start(lane, lane.job)) return;
    if (this.backlog === 0) {
      this.start(lane, this.leastManned());
      return;
    }
    const job = this.waiting[this.head] as Job;
    this.waiting[this.head++] = undefined;
    this.begun.add(job);
    this.start(lane, job);
  }

  private leastManned(): Job | undefined {
    const hands = (job: Job) => this.lanes.filter((lane) => lane.job === job).length;
    return [...this.begun].sort((one, other) => hands(one) - hands(other))[0];
  }

  private start(lane: Lane, job: Job | undefined): boolean {
    if (job === undefined || !this.begun.has(job)) return false;
    if (job.workload && job !== lane.job) this.prepare(lane, job.workload);
    const piece = job.next(lane.thread);
    if (job.isAllOut()) this.begun.delete(job);
    lane.job = job;
    lane.pieces++;
    lane.lastPiece = piece;
    piece.then(
      () => {
        lane.pieces--;
        this.pump();
      },
      (error) => {
        job.fail(this.stopped ?? error);
        if (error instanceof Crash) return this.stop(error);
        // Other jobs may be of other files, whose results are still wanted.
        this.begun.delete(job);
        lane.pieces--;
        return this.pump();
      },
    );
    return true;
  }
}

/** Nothing is yet known of its speed, and a block cannot be stopped. */
function firstBlockOf({ cases }: Group): number {
  const setups = cases.flat();
  return setups.some(isSearched) ? 1 : setups.some(({ battle }) => battle) ? FIRST_BATTLES : FIRST_BLOCK;
}
