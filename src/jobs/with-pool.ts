import { availableParallelism } from 'node:os';
import { LIMITS } from '../core/limits.js';
import { whole } from '../engine/fields.js';
import { Pool } from '../run/pool.js';
import { readField } from './options.js';

export interface PoolOptions {
  /** Worker threads; by default, one for each core. The results do not depend on it. */
  threads?: number | string;
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const THREADS = whole('Worker threads', { min: 1, max: LIMITS.threads });

/** Starts a pool for the length of one job. */
export async function withPool<T>({ threads, signal }: PoolOptions, job: (pool: Pool) => Promise<T>): Promise<T> {
  signal?.throwIfAborted();
  const pool = new Pool(readField('threads', threads, THREADS) ?? availableParallelism());
  const abort = () => pool.stop(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    return await job(pool);
  } finally {
    signal?.removeEventListener('abort', abort);
    await pool.close();
  }
}
