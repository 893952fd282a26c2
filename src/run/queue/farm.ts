import type { Redis } from 'ioredis';
import { deskOf, openQueue, PREFIX, queueName } from './protocol.js';
import type { Bull } from './redis.js';

/** What a live worker says of itself. Every version reads this, so its keys must stay. */
export interface Member {
  readonly version: string;
  readonly threads: number;
  /** The digests of the plug-ins that it serves. */
  readonly plugins: readonly string[];
}

const WORKERS = `${PREFIX}:workers`;
const QUEUES = `${PREFIX}:queues`;
const PRESENCE_MILLISECONDS = 6000;

const presenceOf = (id: string) => `${PREFIX}:worker:${id}`;

export function queuesOf({ version, plugins }: Member): string[] {
  return [undefined, ...plugins].map((plugin) => queueName(version, plugin));
}

/** It lapses unless it is repeated. */
export async function announce(redis: Redis, id: string, member: Member): Promise<void> {
  await Promise.all([
    redis.set(presenceOf(id), JSON.stringify(member), 'PX', PRESENCE_MILLISECONDS),
    redis.sadd(WORKERS, id),
    redis.sadd(QUEUES, queuesOf(member)),
  ]);
}

export async function withdraw(redis: Redis, id: string): Promise<void> {
  await Promise.all([redis.del(presenceOf(id)), redis.srem(WORKERS, id)]);
}

export async function liveMembers(redis: Redis): Promise<Member[]> {
  const ids = await redis.smembers(WORKERS);
  const texts = ids.length > 0 ? await redis.mget(ids.map(presenceOf)) : [];
  const gone = ids.filter((_, index) => texts[index] === null);
  if (gone.length > 0) await redis.srem(WORKERS, gone);
  return texts.flatMap((text) => (text === null ? [] : [JSON.parse(text)]));
}

/** Workers drop the abandoned jobs that they meet. This clears the queues that no worker serves any more. */
export async function clearUnserved(bull: Bull, redis: Redis): Promise<void> {
  const names = await redis.smembers(QUEUES);
  const served = new Set((await liveMembers(redis)).flatMap(queuesOf));
  for (const name of names.filter((each) => !served.has(each))) {
    const queue = openQueue(bull, redis, name);
    let kept = 0;
    for (const job of await queue.getJobs(['waiting', 'active', 'delayed'])) {
      if (!job) continue;
      if ((await redis.exists(deskOf(job.data.client))) || !(await queue.remove(job.id as string))) kept++;
    }
    // Not `obliterate`, which could take a job that has just come. BullMQ makes these again when it needs them.
    if (kept === 0) {
      await redis.del(['meta', 'id', 'events', 'marker', 'stalled'].map((key) => queue.toKey(key)));
      await redis.srem(QUEUES, name);
    }
    await queue.close();
  }
}
