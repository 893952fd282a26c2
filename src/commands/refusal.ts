import type { InputError } from '../core/errors.js';
import { MERGE, noteUnfinished, shardOrigins } from '../report/unfinished.js';

/**
 * A job that is refused before it starts cannot itself mark what an earlier one wrote as old, so this does. `origins`
 * are its inputs. It never fails, since the refusal is the thing to tell.
 */
export async function noteRefusal(job: string, origins: string[], options: object, error: InputError): Promise<void> {
  const texts = Object.entries(options).filter(([, value]) => typeof value === 'string' && !value.startsWith('--'));
  const { out, shard, junit, markdown }: Record<string, string | undefined> = Object.fromEntries(texts);
  try {
    if (out && ['run', 'runShard'].includes(job)) noteUnfinished(out, shardOrigins(shard, origins));
    if (out && job === 'merge') noteUnfinished(out, MERGE);
    if (job === 'diff')
      await (await import('../studies/diff/comment.js')).commentOf(markdown, origins.slice(0, 2))?.refuse();
    if (job !== 'check') return;
    const { prepareReports } = await import('../studies/check/report/files.js');
    await (await prepareReports(origins, { junit, markdown })).ofRefusal(error);
  } catch {}
}
