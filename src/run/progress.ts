/** Trials done out of those expected so far, over every file and case of a run. */
export class Progress {
  private done = 0;
  private total = 0;

  constructor(private readonly listener?: (done: number, total: number) => void) {}

  expect(trials: number): void {
    this.total += trials;
  }

  advance(trials: number): void {
    this.done += trials;
    this.listener?.(this.done, this.total);
  }
}
