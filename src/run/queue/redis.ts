import { isIP } from 'node:net';
import type { Redis } from 'ioredis';
import { InputError, RunError } from '../../core/errors.js';
import { type Address, reasonOf } from './address.js';

export type Bull = typeof import('bullmq');

/** A server that has said nothing for so long is taken to be down. */
const SILENCE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 500;

async function optionalPackages(): Promise<[Bull, { Redis: typeof Redis }]> {
  try {
    return [await import('bullmq'), await import('ioredis')];
  } catch (error) {
    if (!/MODULE_NOT_FOUND$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    const message =
      'A queue needs two optional packages. Install them beside steelyard (with -g if it is global): npm install bullmq@6 ioredis@6';
    throw new InputError([{ message }]);
  }
}

/** The first try must succeed. After that, a connection that `persists` is made again whenever it is lost. */
export async function connect(address: Address, persists: boolean): Promise<{ redis: Redis; bull: Bull }> {
  const [bull, { Redis }] = await optionalPackages();
  const { host, port, db, username, password, secure } = address;
  let retries = false;
  const redis = new Redis({
    ...{ host, port, db, username, password },
    tls: secure ? { servername: isIP(host) ? undefined : host } : undefined,
    protocol: 2,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    retryStrategy: () => (retries ? RETRY_MILLISECONDS : null),
  });
  // The cause comes as an event: all that `connect` says is that the connection closed.
  const refused = new Promise((_, reject) => redis.on('error', reject));
  try {
    const answered = redis.connect().then(() => redis.ping());
    if (!(await within(SILENCE_MILLISECONDS, Promise.race([refused, answered])))) throw new Error('it does not answer');
  } catch (error) {
    redis.disconnect();
    // With no `cause`, which would hold the password.
    throw new RunError(`Cannot reach Redis at ${address.shown}: ${reasonOf(error, address)}.`);
  }
  retries = persists;
  return { redis, bull };
}

/** Whether the work was done in time. */
export async function within(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, milliseconds, false);
  });
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}

const BEAT_MILLISECONDS = 500;

/**
 * Calls `beat` twice a second, never two at once, and `onSilence` if one goes unanswered. Gives a function to stop it.
 * It counts ticks and not the clock, so a process that was busy or suspended does not blame Redis.
 */
export function heartbeat(beat: () => Promise<void>, onSilence: () => void): () => void {
  let unanswered = 0;
  const timer = setInterval(async () => {
    if (++unanswered === SILENCE_MILLISECONDS / BEAT_MILLISECONDS) onSilence();
    if (unanswered > 1) return;
    await beat();
    unanswered = 0;
  }, BEAT_MILLISECONDS);
  return () => clearInterval(timer);
}
