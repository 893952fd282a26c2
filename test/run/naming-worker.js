import { threadId } from 'node:worker_threads';
import { noteStarted } from '../../dist/run/loading.js';

noteStarted();

/** Tallies nothing, and names its thread in place of the number of trials. */
export default function work() {
  return { value: { tallies: [{ trials: threadId, metrics: [{ values: [] }], steps: [] }], milliseconds: 1 } };
}
