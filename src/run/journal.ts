import { addEach, type Tally } from '../stats/tally.js';
import { digestOf } from './identity.js';
import type { Counted, Group, Input, Output, TaskName, Workers } from './task.js';

type Stretch = [from: number, to: number];

interface Sampled {
  stretches: Stretch[];
  tallies: readonly Tally[];
}

/** One piece of finished work, under a digest of what was asked. */
export type Entry = { key: string } & (Sampled | { output: unknown });

/** Workers that write down what is done, and never do again what was written down before. */
export class Journal implements Workers {
  private readonly earlier = new Map<string, Entry[]>();
  /** Put off until they are saved, as a short run never is. */
  private readonly unsaved: (() => Entry)[] = [];

  constructor(
    private readonly workers: Workers,
    earlier: Iterable<Entry>,
  ) {
    for (const entry of earlier) {
      if (!this.earlier.has(entry.key)) this.earlier.set(entry.key, []);
      this.earlier.get(entry.key)?.push(entry);
    }
  }

  /** What has been done since it was last asked. */
  drain(): Entry[] {
    return this.unsaved.splice(0).map((entry) => entry());
  }

  async do<N extends TaskName>(name: N, input: Input<N>): Promise<Output<N>> {
    const [known] = this.find([name, input]);
    if (known && 'output' in known) return known.output as Output<N>;
    const output = await this.workers.do(name, input);
    this.unsaved.push(() => ({ key: digestOf([name, input]), output }));
    return output;
  }

  async sample(group: Group, from: number, to: number, onBlock?: (block: Counted) => void): Promise<Tally[]> {
    const asked = [group, from, to];
    let gaps: Stretch[] = [[from, to]];
    let sums: Tally[] | undefined;
    for (const entry of this.find(asked)) {
      // Two runs may have written to one journal, and no trial must count twice.
      const left = 'stretches' in entry && without(gaps, entry.stretches);
      if (!left) continue;
      gaps = left;
      sums = addEach(sums, entry.tallies);
    }
    if (sums) onBlock?.({ first: from, count: sums[0].trials, tallies: sums });

    let open: Sampled | undefined;
    const close = (): Entry => {
      const entry = { key: digestOf(asked), ...(open as Sampled) };
      open = undefined;
      return entry;
    };
    const note = (block: Counted) => {
      if (!open) this.unsaved.push(close);
      const stretches = joined(open?.stretches ?? [], [block.first, block.first + block.count]);
      open = { stretches, tallies: addEach(open?.tallies, block.tallies) };
      onBlock?.(block);
    };
    const parts = await Promise.all(gaps.map(([first, last]) => this.workers.sample(group, first, last, note)));
    return parts.reduce(addEach, sums) as Tally[];
  }

  private find(asked: unknown): Entry[] {
    return (this.earlier.size > 0 && this.earlier.get(digestOf(asked))) || [];
  }
}

/** The gaps that are left, or undefined if some stretch is not wholly inside a gap. */
function without(gaps: Stretch[], stretches: readonly Stretch[]): Stretch[] | undefined {
  let left = gaps;
  for (const [from, to] of stretches) {
    const index = left.findIndex(([start, end]) => start <= from && to <= end);
    if (index < 0) return undefined;
    const [start, end] = left[index];
    const rest: Stretch[] = [
      [start, from],
      [to, end],
    ];
    left = left.toSpliced(index, 1, ...rest.filter(([first, last]) => first < last));
  }
  return left;
}

function joined(stretches: readonly Stretch[], [from, to]: Stretch): Stretch[] {
  const before = stretches.find(([, end]) => end === from);
  const after = stretches.find(([start]) => start === to);
  return [...stretches.filter((each) => each !== before && each !== after), [before?.[0] ?? from, after?.[1] ?? to]];
}
