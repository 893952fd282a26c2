import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { posix, relative, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describeProblem, InputError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { type Fence, withinFence } from '../files/fence.js';
import { misreadsOf } from '../language/fields.js';
import type { GameOptions } from '../scenario/game-of.js';
import type { Scenario } from '../scenario/scenario.js';
import { readInput, Unsaved } from '../studies/common/inputs.js';
import type { Folder } from './folder.js';
import { readDraft } from './forms/draft.js';
import { Editing } from './forms/editing.js';
import { valueUnder } from './forms/json.js';
import { readForms } from './forms/reading.js';
import { saidBy } from './forms/rewrite.js';
import { Places, Refusal } from './gate.js';
import { Kept } from './kept.js';
import { drawSweep } from './live/drawings.js';
import { figuresOf } from './live/figures.js';
import { pairsOf } from './live/pinned.js';
import { reportOf } from './live/report.js';
import { sharpen } from './live/sharpen.js';
import { tellTrial } from './live/trial.js';
import { WarmPool } from './live/warm-pool.js';
import { moved } from './moved.js';
import { isInView } from './paths.js';
import type { Added, Checked, Home, Opened, RunEvent, Source } from './protocol.js';
import type { Request, Route } from './requests.js';
import { addRosters } from './rosters.js';
import { type Plugin, Starts } from './starts.js';
import { gameNameOf, runStudy } from './studies.js';

export interface Call {
  /** Fires when the page gives the request up, as it does a run that a newer edit has outdated. */
  readonly signal: AbortSignal;
  emit(event: RunEvent): void;
}

type Routes = { [R in Route]: (request: Request<R>, call: Call) => unknown };

/** All that the page can ask for, a method a route. */
export class Workbench implements Routes {
  private readonly fence: Fence;
  private readonly allowed: GameOptions;
  private readonly starts: Starts;
  private readonly pool: WarmPool;
  private readonly kept = new Kept();
  private readonly runs = new Places(LIMITS.workbenchRuns, 'Too many pages are running at once. Close one of them.');
  private readonly studies = new Places(LIMITS.workbenchStudies, 'A study is running already. Wait, or stop it.');
  private readonly replays = new Places(LIMITS.workbenchReplays, 'Too many trials are being sought at once.');

  constructor(
    private readonly folder: Folder,
    private readonly first: string | undefined,
    plugins: readonly Plugin[],
    threads: number,
  ) {
    this.fence = { admit: (path) => folder.admit(path), mostCases: LIMITS.workbenchCases };
    this.allowed = { plugins: plugins.map(({ path }) => path) };
    this.starts = new Starts(this.folder, plugins);
    this.pool = new WarmPool(threads);
  }

  async home(): Promise<Home> {
    return { folder: this.folder.root, start: this.first, ...this.folder.list(), ...(await this.starts.list()) };
  }

  async open({ key }: Request<'open'>): Promise<Opened> {
    const [kind, ...parts] = key.split('/');
    if (kind === 'file') return this.folder.open(parts.join('/'));
    return kind === 'example' ? this.starts.example(parts.join('/')) : this.starts.starter(key);
  }

  async start({ name }: Request<'start'>): Promise<{ key: string }> {
    return { key: await this.starts.ownGame(name) };
  }

  /** `from` is the name that the text had until now. */
  save({ file, version, from = file, ...texts }: Request<'save'>): { version: string; text: string; pinned?: string } {
    const text = moved(texts.text, from, file);
    const pinned = texts.pinned && moved(texts.pinned, from, file.replace(/json$/i, 'yaml'));
    return { version: this.folder.save(file, text, version), text, pinned };
  }

  async read({ variant, changes = [], ...source }: Request<'read'>): Promise<Checked> {
    // Each is stamped before it is read, so that a change meanwhile is not missed.
    const stamps = new Map<string, string>();
    const admit = (path: string) => {
      const file = relative(this.folder.root, path);
      if (!stamps.has(file) && isInView(this.folder.root, path)) stamps.set(file, this.folder.stampOf([file]));
      this.fence.admit(path);
    };
    const gameFile = gameFileOf(source);
    if (source.game) stamps.set(source.game.file, this.folder.stampOf([source.game.file]));
    const read = (input: Unsaved) => readForms(input, variant, changes, this.allowed);
    const checked = await this.fenced(source, read, { ...this.fence, admit });
    const problems = checked.problems.map((each) => ({
      ...each,
      file: each.file && this.folder.withoutRoot(each.file).replaceAll(sep, '/'),
    }));
    return {
      ...checked,
      problems,
      gameFile,
      drawsOn: { files: [...stamps.keys()], stamp: [...stamps.values()].join() },
    };
  }

  /** For each choice of a menu, why it cannot be made; or null. */
  offers({ variant, choices, ...source }: Request<'offers'>, { signal }: Call): Promise<(string | null)[]> {
    return this.fenced(source, async (input) => {
      const editing = await Editing.of(input, variant, this.allowed);
      const refusals: (string | null)[] = [];
      for (const choice of choices) {
        // A run or a slider must not wait for the whole menu.
        await setImmediate(undefined, { signal });
        refusals.push(
          await editing.with(choice).then(
            () => null,
            (error) => misreadsOf(error)[0].message,
          ),
        );
      }
      return refusals;
    });
  }

  async roster({ uploads, ...source }: Request<'roster'>): Promise<Added> {
    const draft = await this.fenced(source, (input) => readDraft(input, undefined, this.allowed));
    if (!draft) throw new Refusal(422, 'Mend the text first: a roster is read for the game that it names.');
    const included = [valueUnder(saidBy(source.text), 'include') ?? []].flat().map(String);
    return this.fenced(source, () =>
      addRosters(this.folder, source.file, { game: gameNameOf(draft.game), included }, uploads),
    );
  }

  stamp({ files }: Request<'stamp'>): { stamp: string } {
    return { stamp: this.folder.stampOf(files) };
  }

  run({ pinned, pinnedGame, ...source }: Request<'run'>, { signal, emit }: Call): Promise<void> {
    return this.runs.hold(signal, async () => {
      const scenario = await this.fenced(source, (input) => readInput(input, this.allowed));
      const { pairs, notes: remarks } = await this.compare(scenario, source, pinned, pinnedGame);
      // One point that fails must stop the others too.
      const over = new AbortController();
      const either = AbortSignal.any([signal, over.signal]);
      setMaxListeners(0, either);
      const id = randomUUID();
      try {
        for await (const look of sharpen(scenario, pairs, this.pool.until(either), this.pool.threads + 1)) {
          signal.throwIfAborted();
          const [run, { done, share }] = [{ scenario, look, remarks }, look];
          const result = this.kept.keep({ run, report: done ? reportOf(run) : undefined }, id);
          emit({ kind: 'figures', result, done, share });
        }
      } finally {
        over.abort();
      }
    });
  }

  figures({ result, metric }: Request<'figures'>) {
    const { scenario, look, remarks } = this.kept.run(result);
    return figuresOf(scenario, look, remarks, metric);
  }

  chart({ result, metric, width }: Request<'chart'>) {
    return drawSweep(this.kept.run(result).look.result, metric, width);
  }

  trial({ result, trial }: Request<'trial'>, { signal }: Call) {
    return this.replays
      .hold(signal, () => tellTrial(this.kept.run(result), trial, this.pool.until(signal)))
      .catch(forThePage);
  }

  study({ study, ...source }: Request<'study'>, { signal, emit }: Call): Promise<void> {
    return this.studies.hold(signal, async () => {
      let told = 0;
      const onProgress = (done: number, total: number) => {
        const share = Math.floor((100 * done) / total) / 100;
        if (share !== told) emit({ kind: 'progress', share });
        told = share;
      };
      const options = { ...this.allowed, threads: this.pool.threads, signal, onProgress };
      const result = await this.fenced(source, (input) => runStudy(input, study, options)).catch(forThePage);
      emit({ kind: 'study', result: this.kept.keep(result), best: result.best });
    });
  }

  report({ result }: Request<'report'>) {
    return this.kept.report(result);
  }

  download({ result, name }: Request<'download'>) {
    return this.kept.download(result, name);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private fenced<T>({ file, text, game }: Source, work: (input: Unsaved) => T, fence = this.fence): T {
    const unsaved = new Map(
      [{ file, text }, game ?? []].flat().map((each) => [this.folder.pathOf(each.file), each.text]),
    );
    return withinFence({ ...fence, unsaved }, () => work(new Unsaved(this.folder.pathOf(file), text)));
  }

  private async compare(scenario: Scenario, { file, game }: Source, text: string | undefined, gameText = game?.text) {
    if (text === undefined) return { pairs: [], notes: [] };
    try {
      const then = { file, text, game: game && { file: game.file, text: gameText as string } };
      return pairsOf(scenario, await this.fenced(then, (input) => readInput(input, this.allowed)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = describeProblem({ ...error.problems[0], file: undefined, line: undefined, column: undefined });
      return { pairs: [], notes: [`The pinned baseline can no longer be read. ${cause}`] };
    }
  }
}

/** By its line alone, so that the game file stays open while the rest of the text has a mistake. */
function gameFileOf({ file, text }: Source): string | undefined {
  const [, named] = /^\s*"?game"?\s*:\s*["']?([^\n"'#]+\.(?:ya?ml|json))/im.exec(text) ?? [];
  return named && posix.join(posix.dirname(file), named);
}

/** A command's advice may name its flags, which the page does not have. */
function forThePage(error: unknown): never {
  if (!(error instanceof InputError)) throw error;
  const plain = (message: string) =>
    message
      .split(/(?<=\.) /)
      .filter((sentence, place) => place === 0 || !/ --[a-z]/.test(sentence))
      .join(' ');
  throw new InputError(error.problems.map(({ message, suggestion }) => ({ message: plain(message), suggestion })));
}
