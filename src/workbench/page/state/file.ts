import { batch, effect, signal } from '@preact/signals';
import type { Problem } from '../../protocol.js';
import { ask } from '../api.js';
import { type Draft, type Drafts, startOf } from './drafts.js';

const TYPING_PAUSE = 120;

/** A draft wins over the disk, but keeps the version that it began from, so saving it cannot undo another's work. */
export async function draftOf(key: string, drafts: Drafts): Promise<{ draft: Draft; notice?: string }> {
  const kept = drafts.get(key);
  const isUnsaved = kept !== undefined && kept.text !== kept.saved;
  const opened = await ask('open', { key: startOf(key) }).catch((error) => {
    if (!isUnsaved) throw error;
  });
  if (opened && !isUnsaved) return { draft: { ...opened, saved: opened.text, pinned: kept?.pinned } };
  const draft = kept as Draft;
  const notice = `This is your unsaved draft. ${draft.file} has changed on disk since you began it.`;
  return { draft, notice: draft.version === opened?.version ? undefined : notice };
}

/** A scenario or a game file that is open. The browser keeps its draft. */
export class EditedFile {
  readonly key;
  readonly file;
  readonly text;
  readonly saved;
  readonly version;
  readonly pinned;
  /** The latest reading, and the text that it is of. */
  readonly read = signal<{ text: string; problems: Problem[] } | undefined>(undefined);
  readonly isKept = signal(true);
  private readonly stopKeeping: () => void;
  private typing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    key: string,
    draft: Draft,
    readonly drafts: Drafts,
    private readonly onPause: () => void,
  ) {
    this.key = signal(key);
    this.file = signal(draft.file);
    this.text = signal(draft.text);
    this.saved = signal(draft.saved);
    this.version = signal(draft.version);
    this.pinned = signal(draft.pinned);
    this.stopKeeping = effect(() => {
      const [file, text, saved] = [this.file.value, this.text.value, this.saved.value];
      const kept = { file, text, saved, version: this.version.value, pinned: this.pinned.value };
      this.isKept.value = drafts.keep(this.key.value, kept);
    });
  }

  get isChanged(): boolean {
    return this.text.value !== this.saved.value;
  }

  type(text: string): void {
    this.text.value = text;
    clearTimeout(this.typing);
    this.typing = setTimeout(this.onPause, TYPING_PAUSE);
  }

  /** Rejects if the file has changed on disk, or if another name is taken. */
  async write(file = this.file.value): Promise<void> {
    const [from, sent] = [this.file.value, this.text.value];
    const { version, text, pinned } = await ask('save', {
      ...{ file, from, text: sent, pinned: this.pinned.value },
      version: file === from ? this.version.value : undefined,
    });
    this.drafts.keep(this.key.value, undefined);
    batch(() => {
      [this.key.value, this.file.value] = [`file/${file}`, file];
      if (file !== from && this.text.value === sent) [this.text.value, this.pinned.value] = [text, pinned];
      [this.saved.value, this.version.value] = [text, version];
    });
  }

  /** Goes back to the file or the example. The editor's undo can bring the draft back. */
  async revert(): Promise<void> {
    const { text, version } = await ask('open', { key: startOf(this.key.value) });
    batch(() => {
      [this.text.value, this.saved.value, this.version.value] = [text, text, version];
    });
    this.onPause();
  }

  close(): void {
    this.stopKeeping();
  }
}
