import seedrandom from 'seedrandom';
import { type Key, SampledDice } from './sampled.js';

export const GENERATORS = ['xoshiro', 'alea', 'arc4'] as const;
export type Generator = (typeof GENERATORS)[number];

export function keyOf(seed: string): Key {
  // Alea, because ARC4 repeats a short seed to fill its key, and so cannot tell "1" from "11".
  const random = seedrandom.alea(seed);
  return [random.int32(), random.int32(), random.int32(), random.int32()];
}

export function seededDice(seed: string, generator: Generator = 'xoshiro'): SampledDice {
  if (generator === 'xoshiro') return new SampledDice(keyOf(seed));
  return new SeedrandomDice(seed, (text) => (generator === 'alea' ? seedrandom.alea(text) : seedrandom(text)));
}

/** The same dice on one of seedrandom's generators: slow, but they share no code with the default. */
class SeedrandomDice extends SampledDice {
  declare private random: seedrandom.PRNG;

  constructor(
    private readonly seed: string,
    private readonly create: (seed: string) => seedrandom.PRNG,
  ) {
    super(keyOf(seed));
  }

  override beginTrial(): void {
    super.beginTrial();
    // The number comes first because ARC4 reads only the start of a long key well; the end mark stops repeats.
    this.random = this.create(`${this.begun}:${this.seed}\0`);
  }

  override next(): number {
    return this.random.int32();
  }
}
