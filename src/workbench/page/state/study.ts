import { computed, effect, signal } from '@preact/signals';
import type { Report } from '../../protocol.js';
import type { Request } from '../../requests.js';
import { ask, follow } from '../api.js';
import type { EditedScenario } from './edited.js';

type Asked = Request<'study'>['study'];

interface Outcome {
  result: string;
  report: Report;
  /** What was run. */
  text: string;
  stamp: string | undefined;
  asked: Asked;
  answers: string;
  best?: number;
}

export type Studies = Readonly<Record<Asked['command'], Study>>;

export function studiesOf(edited: EditedScenario): Studies {
  const of = (command: Asked['command']) => new Study(edited, command);
  return { traits: of('traits'), worth: of('worth'), learn: of('learn'), price: of('price'), tune: of('tune') };
}

/** A study goes on while other tabs are looked at, and its outcome outlasts a reload. */
export class Study {
  readonly answers = signal<Readonly<Record<string, string>>>({});
  readonly progress = signal<{ share?: number } | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The outcome is of the scenario and the answers as they stand. */
  readonly isCurrent;
  readonly close: () => void;
  private running = new AbortController();

  constructor(
    private readonly edited: EditedScenario,
    readonly command: Asked['command'],
  ) {
    this.isCurrent = computed(
      () => edited.isStill(this.outcome.value) && this.outcome.value?.answers === JSON.stringify(this.answers.value),
    );
    const name = () => `${command}:${edited.drafts.prefix}${edited.key.value}`;
    const stopKeeping = effect(() => {
      const [outcome, answers] = [this.outcome.value, this.answers.value];
      try {
        if (outcome) return sessionStorage.setItem(name(), JSON.stringify({ outcome, answers }));
        const kept = JSON.parse(sessionStorage.getItem(name()) ?? 'null');
        if (kept) [this.outcome.value, this.answers.value] = [kept.outcome, kept.answers];
      } catch {
        // The page already says so when the browser keeps nothing.
      }
    });
    this.close = () => {
      stopKeeping();
      this.stop();
    };
  }

  answer(more: Record<string, string>): void {
    this.answers.value = { ...this.answers.value, ...more };
  }

  async run(asked: Asked): Promise<void> {
    this.stop();
    this.running = new AbortController();
    const { signal } = this.running;
    [this.progress.value, this.failure.value] = [{}, undefined];
    const answers = JSON.stringify(this.answers.value);
    try {
      await this.edited.sync();
      const [text, stamp] = [this.edited.text.value, this.edited.stamp.value];
      for await (const event of follow('study', { ...this.edited.source, study: asked }, signal)) {
        if (event.kind === 'progress') this.progress.value = event;
        if (event.kind !== 'study') continue;
        const report = await ask('report', { result: event.result }, signal);
        this.outcome.value = { ...event, text, stamp, asked, answers, report };
      }
    } catch (error) {
      if (!signal.aborted) this.failure.value = (error as Error).message;
    }
    if (!signal.aborted) this.progress.value = undefined;
  }

  stop(): void {
    this.running.abort();
    this.progress.value = undefined;
  }
}
