import { randomUUID } from 'node:crypto';
import { zipSync } from 'fflate';
import { blocksHtml } from '../report/document/html.js';
import type { Document } from '../report/document/model.js';
import type { Bundle } from '../report/folder.js';
import type { Scenario } from '../scenario/scenario.js';
import { Refusal } from './gate.js';
import type { Look } from './live/sharpen.js';
import type { Report } from './protocol.js';

const MOST_KEPT = 12;
const [CHARTS, EVERYTHING] = ['charts.zip', 'everything.zip'];

export interface Run {
  readonly scenario: Scenario;
  readonly look: Look;
  readonly remarks: readonly string[];
}

/** A run or a study. One that is still sharpening has no report. */
export interface Result {
  readonly run?: Run;
  readonly report?: { document(): Document; files(): Promise<Bundle> };
}

/** The latest results, so that their charts and files are made only when the page asks. */
export class Kept {
  /** Apart, lest a moving slider push out a study that took minutes. */
  private readonly shelves = { runs: new Map<string, Result>(), studies: new Map<string, Result>() };
  private readonly bundles = new WeakMap<Result, Promise<Bundle>>();

  keep(result: Result, id: string = randomUUID()): string {
    const shelf = result.run ? this.shelves.runs : this.shelves.studies;
    shelf.delete(id);
    shelf.set(id, result);
    for (const old of [...shelf.keys()].slice(0, -MOST_KEPT)) shelf.delete(old);
    return id;
  }

  run(id: string): Run {
    const { run } = this.get(id);
    if (!run) throw new Refusal(404, 'That result is of a study, not a run.');
    return run;
  }

  async report(id: string): Promise<Report> {
    const { document, files } = await this.made(id);
    const charts = document.blocks.flatMap((block) => (block.kind === 'chart' ? block.name : []));
    const drawings = new Map(charts.map((name) => [name, String(files[`${name}.svg`])]));
    const names = Object.keys(files).filter((name) => !isChart(name));
    const archives = charts.length > 0 ? [CHARTS, EVERYTHING] : [EVERYTHING];
    return { title: document.title, html: blocksHtml(document, drawings), files: [...names, ...archives] };
  }

  async download(id: string, name: string): Promise<Uint8Array> {
    const files = Object.entries((await this.made(id)).files).map(([file, body]) => [file, Buffer.from(body)] as const);
    if (name === CHARTS || name === EVERYTHING)
      return zipSync(Object.fromEntries(files.filter(([file]) => name === EVERYTHING || isChart(file))));
    const found = files.find(([file]) => file === name);
    if (!found) throw new Refusal(404, `This result has no ${name}.`);
    return found[1];
  }

  private get(id: string): Result {
    const result = this.shelves.runs.get(id) ?? this.shelves.studies.get(id);
    if (!result) throw new Refusal(410, 'The workbench no longer holds that result. Run it again.');
    return result;
  }

  private async made(id: string): Promise<{ document: Document; files: Bundle }> {
    const result = this.get(id);
    if (!result.report) throw new Refusal(409, 'The run has not finished, so it has no report yet.');
    if (!this.bundles.has(result)) this.bundles.set(result, result.report.files());
    return { document: result.report.document(), files: await (this.bundles.get(result) as Promise<Bundle>) };
  }
}

function isChart(name: string): boolean {
  return /\.(svg|vl\.json)$/.test(name);
}
