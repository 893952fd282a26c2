import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Drawing, Figures } from '../../protocol.js';
import { ask, follow, oneAtATime } from '../api.js';
import type { EditedScenario } from './edited.js';

interface Shown {
  readonly result: string;
  readonly figures: Figures;
  readonly done: boolean;
  readonly share?: number;
  /** What was run. */
  readonly text: string;
  readonly stamp: string | undefined;
  readonly pinned: string | undefined;
}

/** The run that follows a scenario: each sound text starts one, and cancels the one before. */
export class Live {
  readonly shown = signal<Shown | undefined>(undefined);
  readonly drawings = signal<{ of: Shown; metric: string; charts: Drawing[] } | undefined>(undefined);
  readonly metric = signal<string | undefined>(undefined);
  readonly isRunning = signal(false);
  readonly failure = signal<string | undefined>(undefined);
  /** The figures are of the text as it stands. */
  readonly isCurrent;
  readonly close: () => void;
  width = 520;

  private running = new AbortController();
  private latest: Omit<Shown, 'figures'> | undefined;
  private readonly fetchFigures = oneAtATime(() => this.figures());
  readonly draw = oneAtATime(() => this.charts());

  constructor(private readonly edited: EditedScenario) {
    this.isCurrent = computed(
      () => edited.isStill(this.shown.value) && this.shown.value?.pinned === edited.pinned.value,
    );
    const sound = computed(() => (edited.read.value?.problems.length === 0 ? edited.read.value.text : undefined));
    const stopFollowing = effect(() => {
      const [text, pinned, stamp] = [sound.value, edited.pinned.value, edited.stamp.value];
      // A new pin may differ only in its game.
      void edited.game.value?.pinned.value;
      untracked(() => (text === undefined ? this.stop() : void this.run(text, pinned, stamp)));
    });
    this.close = () => {
      stopFollowing();
      this.stop();
    };
  }

  choose(metric: string): void {
    this.metric.value = metric;
    void this.fetchFigures();
  }

  stop(): void {
    this.running.abort();
    this.isRunning.value = false;
  }

  again(): void {
    void this.edited.sync();
    void this.run(this.edited.text.value, this.edited.pinned.value, this.edited.stamp.value);
  }

  private async run(text: string, pinned: string | undefined, stamp: string | undefined): Promise<void> {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    batch(() => {
      [this.isRunning.value, this.failure.value] = [true, undefined];
    });
    try {
      for await (const event of follow(
        'run',
        { ...this.edited.source, text, pinned, pinnedGame: this.edited.game.value?.pinned.value },
        signal,
      )) {
        if (event.kind !== 'figures' || signal.aborted) continue;
        this.latest = { ...event, text, pinned, stamp };
        const fetched = this.fetchFigures();
        if (event.done) await fetched;
      }
    } catch (error) {
      if (!signal.aborted) this.failure.value = (error as Error).message;
    }
    if (!signal.aborted) this.isRunning.value = false;
  }

  private async figures(): Promise<void> {
    const { latest } = this;
    if (!latest) return;
    try {
      this.shown.value = {
        ...latest,
        figures: await ask('figures', { result: latest.result, metric: this.metric.value }),
      };
      void this.draw();
    } catch (error) {
      if (latest === this.latest) this.failure.value = (error as Error).message;
    }
  }

  private async charts(): Promise<void> {
    const of = this.shown.value;
    if (!of) return;
    const { metric } = of.figures;
    // The bars have the same figures, so a chart that cannot be had is only left out.
    const charts = await ask('chart', { result: of.result, metric, width: this.width }).catch(() => []);
    this.drawings.value = { of, metric, charts };
  }
}
