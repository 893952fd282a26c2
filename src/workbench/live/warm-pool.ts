import { setTimeout as sleep } from 'node:timers/promises';
import { RunError } from '../../core/errors.js';
import { RuleError } from '../../run/fault.js';
import { Pool } from '../../run/pool.js';
import type { Workers } from '../../run/task.js';

/** A few blocks' time. Work that outlasts it once cancelled is of a kind that only ending its thread can stop. */
const GRACE_MILLISECONDS = 400;
const REPLACED = new RunError('The pool was replaced.');

/** One pool for every run, since new threads take longer to start than a first answer may. */
export class WarmPool {
  private pool: Pool;
  private isClosed = false;

  constructor(readonly threads: number) {
    this.pool = new Pool(threads);
  }

  /** Workers whose work stops with the signal. */
  until(signal: AbortSignal): Workers {
    return {
      do: (name, input) => this.call(signal, (pool) => pool.do(name, input)),
      sample: (group, from, to, onBlock) =>
        this.call(signal, (pool) =>
          pool.sample(group, from, to, (block) => {
            signal.throwIfAborted();
            onBlock?.(block);
          }),
        ),
    };
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.close();
  }

  private async call<T>(signal: AbortSignal, start: (pool: Pool) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const { pool } = this;
    let isOver = false;
    const giveUp = async () => {
      await sleep(GRACE_MILLISECONDS, undefined, { ref: false });
      if (!isOver) this.replace(pool);
    };
    signal.addEventListener('abort', giveUp);
    try {
      return await start(pool);
    } catch (error) {
      // Work is a pure function of its input, so what was lost with the old threads is simply done again.
      if (error === REPLACED) return this.call(signal, start);
      if (error instanceof RunError && !(error instanceof RuleError)) this.replace(pool);
      throw error;
    } finally {
      isOver = true;
      signal.removeEventListener('abort', giveUp);
    }
  }

  private replace(pool: Pool): void {
    if (pool !== this.pool || this.isClosed) return;
    this.pool = new Pool(this.threads);
    void pool.stop(REPLACED);
  }
}
