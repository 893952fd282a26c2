import { type Block, reply, sampleBlock } from './task.js';

export function sample(block: Block) {
  return reply(() => sampleBlock(block));
}

// Piscina loads the default export when a thread starts.
export default sample;
