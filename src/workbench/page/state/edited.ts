import { batch, computed, signal } from '@preact/signals';
import type { Address, Change, Checked, Facts, Json, Outline, Source, Ways } from '../../protocol.js';
import { ask, Failure, oneAtATime } from '../api.js';
import type { Draft, Drafts } from './drafts.js';
import { draftOf, EditedFile } from './file.js';

const WATCH_EVERY = 1500;

/** One open scenario. Its text is the only truth: a form changes that, and is then made again from it. */
export class EditedScenario extends EditedFile {
  readonly variant = signal<string | undefined>(undefined);
  /** The file of its game, if that is one of the user's own. */
  readonly game = signal<EditedFile | undefined>(undefined);
  /** Of the latest reading. */
  readonly hasForms = signal(true);
  /** These two outlast a mistake, so that the forms do not vanish while it is typed. */
  readonly outline = signal<Outline | undefined>(undefined);
  readonly facts = signal<Facts | undefined>(undefined);
  /** Values that controls show until the server has caught up. */
  readonly ahead = signal<ReadonlyMap<string, Json>>(new Map());
  readonly notice = signal<string | undefined>(undefined);
  /** Why a value on show is not in the text: it was refused, or the server was not reached. */
  readonly held = signal<Failure | undefined>(undefined);
  /** Of the other files that it draws on, when the text was last read. */
  readonly stamp = signal<string | undefined>(undefined);
  readonly isDirty = computed(() => this.isChanged || this.game.value?.isChanged || this.held.value !== undefined);

  private changes: (Change | Ways)[] = [];
  private drawsOn: Checked['drawsOn'];
  private saving: Promise<unknown> = Promise.resolve();
  private readonly watching = setInterval(() => this.watch(), WATCH_EVERY);
  readonly sync = oneAtATime(() => this.exchange());

  constructor(key: string, draft: Draft, drafts: Drafts) {
    super(key, draft, drafts, () => this.sync());
    void this.sync();
  }

  static async open(key: string, drafts: Drafts): Promise<EditedScenario> {
    const { draft, notice } = await draftOf(key, drafts);
    const edited = new EditedScenario(key, draft, drafts);
    edited.notice.value = notice;
    return edited;
  }

  get stem(): string {
    return this.file.value.replace(/^.*\/|\.\w+$/g, '');
  }

  /** What is on show, for the server to read. */
  get source(): Source {
    const game = this.game.value;
    const own = { file: this.file.value, text: this.text.value };
    return game ? { ...own, game: { file: game.file.value, text: game.text.value } } : own;
  }

  /** Whether figures from this text and these other files follow from what is on show. */
  isStill(run: { text: string; stamp: string | undefined } | undefined): boolean {
    const game = this.game.value;
    const isGameRead = !game || game.read.value?.text === game.text.value;
    return run?.text === this.text.value && run.stamp === this.stamp.value && isGameRead && !this.held.value;
  }

  /** A pin holds the game as it is, too. */
  pin(isPinned: boolean): void {
    batch(() => {
      for (const each of [this, this.game.value])
        if (each) each.pinned.value = isPinned ? each.read.value?.text : undefined;
    });
  }

  override type(text: string): void {
    this.held.value = undefined;
    super.type(text);
  }

  change(...changes: (Change | Ways)[]): Promise<void> {
    for (const change of changes) {
      // A slider outruns the server, and only where it has got to matters.
      const isOutrun = (other: Change | Ways) =>
        other.op === 'set' && change.op === 'set' && String(other.address) === String(change.address);
      this.changes = [...this.changes.filter((other) => !isOutrun(other)), change];
    }
    [this.notice.value, this.held.value] = [undefined, undefined];
    return this.sync();
  }

  /** As `change`, with the value that the control should show meanwhile. */
  show(id: string, value: Json, change: Change): void {
    this.ahead.value = new Map(this.ahead.value).set(id, value);
    void this.change(change);
  }

  /** The pinned text follows, or nothing in it would go by that name. */
  async rename(address: Address, name: string): Promise<void> {
    const [before, text] = [this.text.value, this.pinned.value];
    const change: Ways = { op: 'try', ways: [[{ op: 'rename', address, name }]] };
    await this.change(change);
    if (text === undefined || this.text.value === before) return;
    // It may be newer than the pin.
    const renamed = await ask('read', { ...this.source, text, changes: [change] }).catch(() => undefined);
    if (renamed && this.pinned.value === text) this.pinned.value = renamed.text;
  }

  async edit(variant: string | undefined): Promise<void> {
    await this.sync();
    this.variant.value = variant;
    await this.sync();
  }

  /** Saves the game file too. */
  save(file = this.file.value): Promise<void> {
    // A second save must know the version that the first one left.
    const saved = this.saving.then(async () => {
      await this.sync();
      if (this.held.value) throw new Failure(`Nothing was saved. ${this.held.value.message}`);
      const game = this.game.value;
      if (game?.isChanged)
        await game.write().catch(({ message }) => {
          throw new Failure(`Nothing was saved. ${message} Copy what you need from the game file, and Revert it.`);
        });
      await this.write(file);
      this.notice.value = undefined;
      void this.sync();
    });
    this.saving = saved.catch(() => {});
    return saved;
  }

  override async revert(): Promise<void> {
    [this.changes, this.held.value, this.notice.value] = [[], undefined, undefined];
    await super.revert();
    await this.sync();
  }

  override close(): void {
    super.close();
    this.game.value?.close();
    clearInterval(this.watching);
  }

  /** Reads the text again once a file that it draws on has changed, or while a change waits for the server. */
  private async watch(): Promise<void> {
    if (this.held.value && this.changes.length > 0) return this.sync();
    const { drawsOn } = this;
    if (!drawsOn?.files.length || document.hidden) return;
    const now = await ask('stamp', drawsOn).catch(() => undefined);
    if (!now || now.stamp === drawsOn.stamp) return;
    const game = this.game.value;
    if (game && !game.isChanged) await game.revert().catch(() => {});
    await this.sync();
  }

  private async exchange(): Promise<void> {
    const [source, changes] = [this.source, this.changes.splice(0, 100)];
    try {
      const reading = await ask('read', { ...source, variant: this.variant.value, changes });
      if (this.text.value !== source.text || (await this.follow(reading.gameFile))) {
        // Something was typed meanwhile, or the game is another, so the changes are made again on that.
        this.changes.unshift(...changes);
        return void this.sync();
      }
      batch(() => this.take(reading, source, changes.length > 0));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.notice.value = error.message;
      if (error.status === undefined) this.changes.unshift(...changes);
      if (this.changes.length > 0 || this.ahead.value.size > 0) this.held.value = error;
    }
  }

  private take(reading: Checked, source: Source, wasChanged: boolean): void {
    const { text, problems, outline, facts, notice } = reading;
    this.text.value = text;
    this.read.value = { text, problems };
    const game = this.game.value;
    if (game && source.game) {
      const own = problems.filter(({ file }) => file === game.file.value).map(({ file, ...rest }) => rest);
      game.read.value = { text: source.game.text, problems: own };
    }
    this.hasForms.value = outline !== undefined;
    this.outline.value = outline ?? this.outline.value;
    this.facts.value = facts ?? this.facts.value;
    if (notice) this.notice.value = notice;
    this.drawsOn = reading.drawsOn;
    this.stamp.value = `${reading.drawsOn?.stamp}\n${source.game?.text}`;
    if (wasChanged && this.held.value) [this.held.value, this.notice.value] = [undefined, notice];
    if (this.changes.length === 0 && !this.held.value) this.ahead.value = new Map();
  }

  /** Opens the game file that the text names. Gives whether that is another than before. */
  private async follow(file: string | undefined): Promise<boolean> {
    const old = this.game.value;
    if (file === old?.file.value) return false;
    const key = `file/${file}`;
    const opened = file === undefined ? undefined : await draftOf(key, this.drafts).catch(() => undefined);
    old?.close();
    this.game.value = opened && new EditedFile(key, opened.draft, this.drafts, this.sync);
    if (opened?.notice) this.notice.value = opened.notice;
    return this.game.value !== old;
  }
}
