import { setTimeout as sleep } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';

// Node 20 can abort the whole process if a thread is ended while it loads a module, so a pool waits for its threads.

const STARTED = 0;
const LOADING = 1;
const MOST_MILLISECONDS = 5000;

export type LoadCounts = Int32Array;

export function loadCounts(): LoadCounts {
  return new Int32Array(new SharedArrayBuffer(8));
}

/** Outside a pool, nobody reads the counts. */
const own: LoadCounts = workerData?.loadCounts ?? loadCounts();

/** For the top of a worker's module, whose loading is not over until its last line has run. */
export function noteStarted(): void {
  queueMicrotask(() => Atomics.add(own, STARTED, 1));
}

export async function whileLoading<T>(load: () => Promise<T>): Promise<T> {
  Atomics.add(own, LOADING, 1);
  try {
    return await load();
  } finally {
    Atomics.sub(own, LOADING, 1);
  }
}

export async function untilLoaded(counts: LoadCounts, threads: () => number): Promise<void> {
  for (let waited = 0; waited < MOST_MILLISECONDS; waited += 5) {
    if (Atomics.load(counts, STARTED) >= threads() && Atomics.load(counts, LOADING) === 0) return;
    await sleep(5);
  }
}
