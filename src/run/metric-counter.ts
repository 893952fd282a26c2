import type { Metric } from '../engine/metric.js';
import { Histogram } from '../stats/histogram.js';
import { MomentSums } from '../stats/moments.js';
import type { MetricTally } from '../stats/tally.js';

/** Counts one metric's columns, a chunk at a time. */
export class MetricCounter {
  private readonly values = new Histogram();
  private readonly changes = new Histogram();
  private readonly moments: MomentSums | undefined;
  private readonly scratch: Int32Array;
  private readonly allColumns: Int32Array[];

  constructor(
    private readonly metric: Metric,
    /** The value, or a ratio's top and bottom. */
    private readonly own: readonly Int32Array[],
    /** The same for the baseline; empty if there is none to compare with. */
    private readonly baseline: readonly Int32Array[],
  ) {
    this.allColumns = [...own, ...baseline];
    this.moments = own.length > 1 ? new MomentSums(this.allColumns.length) : undefined;
    this.scratch = this.allColumns.length > 1 ? new Int32Array(own[0].length) : own[0];
  }

  count(length: number): void {
    if (this.moments) {
      this.moments.addAll(this.allColumns, length);
      if (!this.metric.per) this.countWhereGiven(length);
      return;
    }
    this.values.addAll(this.own[0], length);
    if (this.baseline.length > 0) this.countChanges(length);
  }

  tally(): MetricTally {
    const values = this.values.bins();
    if (this.moments) return { values, moments: this.moments.moments() };
    return this.baseline.length > 0 ? { values, changes: this.changes.bins() } : { values };
  }

  private countWhereGiven(length: number): void {
    const { scratch } = this;
    const values = this.own[0];
    const given = this.own[1];
    let kept = 0;
    for (let row = 0; row < length; row++) {
      scratch[kept] = values[row];
      kept += given[row];
    }
    this.values.addAll(scratch, kept);
  }

  private countChanges(length: number): void {
    const { scratch } = this;
    const values = this.own[0];
    const baseline = this.baseline[0];
    let kept = 0;
    for (let row = 0; row < length; row++) {
      const change = values[row] - baseline[row];
      if ((change | 0) === change) scratch[kept++] = change;
      else this.changes.add(change, 1);
    }
    this.changes.addAll(scratch, kept);
  }
}
