import { addTallies, type Tally } from '../../stats/tally.js';
import { type Block, type Output, reply, TASKS, type TaskName } from '../task.js';
import work from '../worker.js';
import { BLOCK_MILLISECONDS, LEAST_SHARE } from './work.js';

const FIRST_PIECE = 64;
const MOST_MILLISECONDS = 2 * BLOCK_MILLISECONDS;

/** A farm's thread is like any other, but that it may stop short in a block: the client cannot know how slow it is. */
export default function serve(job: { name: TaskName; input: never }) {
  return job.name === 'sample' ? reply(() => sampleAwhile(job.input)) : work(job);
}

async function sampleAwhile(block: Block): Promise<Output<'sample'>> {
  let sums: Tally[] | undefined;
  let [done, spent, size] = [0, 0, FIRST_PIECE];
  do {
    const count = Math.min(size, block.count - done);
    const { tallies, milliseconds } = await TASKS.sample({ ...block, first: block.first + done, count }).catch(
      async (error) => {
        // If several cases throw, which does so first depends on the size of the piece. A local run starts with this.
        if (done < LEAST_SHARE) await TASKS.sample({ ...block, count: Math.min(block.count, LEAST_SHARE) });
        throw error;
      },
    );
    sums = sums?.map((sum, i) => addTallies(sum, tallies[i])) ?? tallies;
    done += count;
    spent += milliseconds;
    size = Math.ceil(count * Math.min(16, BLOCK_MILLISECONDS / 2 / milliseconds));
  } while (done < block.count && spent < MOST_MILLISECONDS);
  return { tallies: sums, milliseconds: spent };
}
