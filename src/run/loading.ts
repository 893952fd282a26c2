import { setTimeout as sleep } from 'node:timers/promises';
import { threadId, type Worker, workerData } from 'node:worker_threads';

// Node 20 can abort the whole process if a thread is ended while it loads a module, so a pool waits for its threads.

const STARTED = 0;
const LOADING = 1;
const MOST_MILLISECONDS = 5000;

/** Shared with one thread, and with any that takes its place: the id of the last to start, and its loads in hand. */
export type Loads = Int32Array;

export function newLoads(): Loads {
  return new Int32Array(new SharedArrayBuffer(8));
}

/** Outside a pool, nobody reads them. */
const own: Loads = workerData?.loads ?? newLoads();

/** For the top of a worker's module, whose loading is not over until its last line has run. */
export function noteStarted(): void {
  Atomics.store(own, LOADING, 0);
  queueMicrotask(() => Atomics.store(own, STARTED, threadId));
}

export async function whileLoading<T>(load: () => Promise<T>): Promise<T> {
  Atomics.add(own, LOADING, 1);
  try {
    return await load();
  } finally {
    Atomics.sub(own, LOADING, 1);
  }
}

/** A thread that crashes is replaced at once, so the one to wait for can change. */
export async function untilLoaded(loads: Loads, current: () => Pick<Worker, 'threadId'> | undefined): Promise<void> {
  for (let waited = 0; waited < MOST_MILLISECONDS; waited += 5) {
    const id = current()?.threadId;
    if (id === undefined || (Atomics.load(loads, STARTED) === id && Atomics.load(loads, LOADING) === 0)) return;
    await sleep(5);
  }
}
