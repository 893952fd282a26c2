import { Piscina } from 'piscina';
import { RunError } from '../core/errors.js';
import { addTallies, type Tally } from '../stats/tally.js';
import { loadCounts, untilLoaded } from './loading.js';
import {
  type Block,
  type Group,
  type Input,
  type Output,
  type Reply,
  type TaskName,
  unwrap,
  type Workers,
} from './task.js';

// By way of dist/, so that the tests, which import the source, also get compiled workers.
const WORKER = new URL('../../dist/run/worker.js', import.meta.url).href;

const FIRST_BLOCK = 2048;
/** Long enough to hide the cost of a message, short enough for even shares and a lively progress bar. */
const BLOCK_MILLISECONDS = 50;

/** Work that is handed out a piece at a time. */
interface Job {
  /** Starts the next piece, or gives undefined if none is left to start. */
  next(): Promise<void> | undefined;
  fail(error: unknown): void;
}

/**
 * Worker threads, shared by every file and case of a run. Jobs start in the order they are given.
 * The size of a block follows the clock, but tallies add up the same however the trials are cut.
 */
export class Pool implements Workers {
  private readonly piscina: Piscina;
  private readonly waiting: (Job | undefined)[] = [];
  private readonly loads = loadCounts();
  private head = 0;
  private busy = 0;
  private keys = 0;
  private stopped: unknown;

  constructor(
    private readonly threads: number,
    worker = WORKER,
  ) {
    this.piscina = new Piscina({
      filename: worker,
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: Infinity,
      recordTiming: false,
      workerData: { loadCounts: this.loads },
    });
    this.piscina.on('error', (error) => this.stop(crashed(error)));
  }

  sample(group: Group, from: number, to: number, onTrials?: (count: number) => void): Promise<Tally[]> {
    const key = this.keys++;
    let [first, size, left] = [from, FIRST_BLOCK, to - from];
    let sums: Tally[] | undefined;
    return new Promise((resolve, fail) => {
      const runBlock = async (block: Block) => {
        const { tallies, milliseconds } = await this.call('sample', block);
        // A tally of many different values is slow to pass on, so its blocks must not shrink to make up the time.
        const values = Math.max(...tallies[0].metrics.map((metric) => metric.values.length));
        size = Math.max(
          values > FIRST_BLOCK / 2 ? 4 * values : 1,
          Math.ceil(block.count * Math.min(16, BLOCK_MILLISECONDS / milliseconds)),
        );
        sums = sums?.map((sum, i) => addTallies(sum, tallies[i])) ?? tallies;
        left -= block.count;
        onTrials?.(block.count);
        if (left === 0) resolve(sums);
      };
      const next = () => {
        if (first === to) return undefined;
        const block = { key, group, first, count: Math.min(size, to - first), outOf: to };
        first += block.count;
        return runBlock(block);
      };
      this.submit({ next, fail });
    });
  }

  do<N extends TaskName>(name: N, input: Input<N>): Promise<Output<N>> {
    return new Promise((resolve, fail) => {
      let started = false;
      const next = () => {
        if (started) return undefined;
        started = true;
        return this.call(name, input).then(resolve);
      };
      this.submit({ next, fail });
    });
  }

  /** Fails all unfinished work with this reason, and ends the threads. */
  async stop(reason: unknown): Promise<void> {
    this.stopped ??= reason;
    for (const job of this.waiting.splice(0)) job?.fail(this.stopped);
    await untilLoaded(this.loads, () => this.piscina.threads.length);
    await this.piscina.destroy();
  }

  close(): Promise<void> {
    return this.stop(new RunError('The pool was closed.'));
  }

  private submit(job: Job): void {
    if (this.stopped) job.fail(this.stopped);
    else this.waiting.push(job);
    this.pump();
  }

  private pump(): void {
    // One piece more than there are threads, so that none waits for this thread to hand it the next.
    while (this.busy <= this.threads && this.head < this.waiting.length) {
      const job = this.waiting[this.head] as Job;
      const piece = job.next();
      if (!piece) {
        this.waiting[this.head++] = undefined;
        continue;
      }
      this.busy++;
      piece.then(
        () => {
          this.busy--;
          this.pump();
        },
        (error) => {
          job.fail(this.stopped ?? error);
          return this.stop(error);
        },
      );
    }
  }

  private async call<N extends TaskName>(name: N, input: Input<N>): Promise<Output<N>> {
    const answer: Reply<Output<N>> = await this.piscina.run({ name, input }).catch((error) => {
      throw crashed(error);
    });
    return unwrap(answer);
  }
}

function crashed(error: Error): RunError {
  return new RunError(`A worker thread stopped: ${error.message}`, { cause: error });
}
