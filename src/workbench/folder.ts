import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { decode, readBytes, readTextFile } from '../files/text-file.js';
import { isRoster } from '../rosters/formats.js';
import { saidBy } from './forms/rewrite.js';
import { Refusal } from './gate.js';
import type { Glance } from './glance.js';
import { destinationOf, isHidden, isInView } from './paths.js';
import type { Listed, Opened } from './protocol.js';

const SCENARIO_FILE = /\.(ya?ml|json)$/i;
const BOM = '\ufeff';
/** A served home folder must not be walked to its end before the page shows. */
const MOST_ENTRIES = 20 * LIMITS.workbenchFiles;

const foreign = (file: string) => `"${file}" holds no scenario or roster, so the workbench leaves it alone.`;
const digestOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

/** The scenarios and rosters under one folder. No name, and no link, leads out of it or to any other file. */
export class Folder {
  /** `root` is a real path. */
  constructor(
    readonly root: string,
    readonly glance: Glance,
  ) {}

  pathOf(file: string): string {
    if (!SCENARIO_FILE.test(file)) throw new Refusal(400, `"${file}" must end in .yaml, .yml or .json.`);
    return this.under(file);
  }

  /** Writes a roster, under a numbered name if another file has its own. The caller takes back a new one that is no roster. */
  place(file: string, bytes: Buffer): { path: string; isNew: boolean } {
    if (!/\.(json|ya?ml|txt)$/i.test(file) && !isRoster(file))
      throw new Refusal(400, `"${file}" is no spreadsheet or catalogue. Give a .csv, .xlsx, .json or .cat file.`);
    for (let copy = 1; ; copy++) {
      const path = this.under(copy === 1 ? file : file.replace(/\.\w+$/, ` (${copy})$&`));
      const there = fs.lstatSync(path, { throwIfNoEntry: false });
      if (there && !(there.isFile() && there.size === bytes.length && bytes.equals(fs.readFileSync(path)))) continue;
      if (!there) fs.writeFileSync(path, bytes, { flag: 'wx' });
      return { path, isNew: !there };
    }
  }

  withoutRoot(text: string): string {
    return text.replaceAll(this.root + sep, '');
  }

  private under(file: string): string {
    const path = join(this.root, file);
    const parts = file.split('/');
    if (parts.some((part) => part === '' || isHidden(part) || /[\\:\p{Cc}]/u.test(part)) || !isInView(this.root, path))
      throw new Refusal(403, `"${file}" is not a name under the served folder. Give one such as rules/duel.yaml.`);
    return path;
  }

  /** For a file that a scenario draws on. Throws a `Misread`. */
  admit(path: string): void {
    if (!isInView(this.root, path))
      throw new Misread(
        `"${path}" is hidden, or outside the folder that the workbench was given. Serve a folder that holds it.`,
      );
    // The roster reader knows a table or a catalogue by its headings, and tells nothing of one that has none.
    const isTable = !SCENARIO_FILE.test(path) && isRoster(path);
    if (!isTable && !this.mayRead(readTextFile(path))) throw new Misread(foreign(path));
  }

  /** Those that look like scenarios, the shallowest first. */
  list(): { files: Listed[]; more: boolean } {
    const files: Listed[] = [];
    const folders = [''];
    let seen = 0;
    for (const folder of folders) {
      for (const entry of this.entriesIn(folder)) {
        if (++seen > MOST_ENTRIES || files.length === LIMITS.workbenchFiles) return { files, more: true };
        const file = posix.join(folder, entry.name);
        if (entry.isDirectory()) folders.push(file);
        const title = SCENARIO_FILE.test(file) ? this.titleOf(file) : undefined;
        if (title !== undefined) files.push({ key: `file/${file}`, title: title || entry.name, group: file });
      }
    }
    return { files, more: false };
  }

  open(file: string): Opened {
    const bytes = readBytes(this.pathOf(file));
    if (bytes.length > LIMITS.requestBytes / 4)
      throw new Refusal(413, `"${file}" is past the ${LIMITS.requestBytes / 4096} KB that the workbench can edit.`);
    const text = decode(bytes).replace(BOM, '').replace(/\r\n?/g, '\n');
    if (!this.mayRead(text)) throw new Refusal(403, foreign(file));
    return { file, text, version: digestOf(bytes) };
  }

  /** `version` is that of the file which this text replaces. With none, there must be no such file. */
  save(file: string, text: string, version: string | undefined): string {
    // Nothing here waits, so two saves cannot pass each other.
    const path = destinationOf(this.pathOf(file));
    const before = fs.existsSync(path) ? readBytes(path) : undefined;
    if (before && digestOf(before) !== version)
      throw new Refusal(
        409,
        version ? `${file} has changed on disk since it was opened.` : `${file} is there already.`,
      );
    if (before && !this.mayRead(decode(before))) throw new Refusal(403, foreign(file));
    if (!this.glance.isOurs(text))
      throw new Refusal(403, 'Only a scenario or a roster can be saved, with keys such as "game" and "fighters".');
    const bytes = Buffer.from(before ? inTheStyleOf(before, text) : text);
    const draft = join(dirname(path), `.${randomUUID()}.tmp`);
    try {
      fs.mkdirSync(dirname(path), { recursive: true });
      if (!before) fs.writeFileSync(path, bytes, { flag: 'wx' });
      else {
        fs.accessSync(path, fs.constants.W_OK);
        fs.writeFileSync(draft, bytes, { flag: 'wx' });
        fs.chmodSync(draft, fs.statSync(path).mode);
        fs.renameSync(draft, path);
      }
    } catch (error) {
      if (fs.existsSync(draft)) fs.rmSync(draft);
      throw new Refusal(400, `${file} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
    }
    return digestOf(bytes);
  }

  /** It differs once any of these files has changed, come or gone. */
  stampOf(files: readonly string[]): string {
    const paths = files.map((file) => join(this.root, file)).filter((path) => isInView(this.root, path));
    const stats = paths.map((path) => fs.statSync(path, { throwIfNoEntry: false }));
    return stats.map((each) => (each ? `${each.mtimeMs} ${each.size}` : 'none')).join();
  }

  /** `stem.yaml`, or a numbered one if that is taken. */
  freeName(stem: string): string {
    for (let copy = 1; ; copy++) {
      const file = `${stem}${copy > 1 ? `-${copy}` : ''}.yaml`;
      if (!fs.lstatSync(join(this.root, file), { throwIfNoEntry: false })) return file;
    }
  }

  /** An empty file is a scenario that is yet to be written. */
  private mayRead(text: string): boolean {
    return text.trim() === '' || this.glance.isOurs(text);
  }

  private entriesIn(folder: string): fs.Dirent[] {
    try {
      const entries = fs.readdirSync(join(this.root, folder), { withFileTypes: true });
      return entries.filter(({ name }) => !isHidden(name)).sort((a, b) => a.name.localeCompare(b.name, 'en'));
    } catch {
      return [];
    }
  }

  /** Undefined for a file that is only a part of a scenario, or none. */
  private titleOf(file: string): string | undefined {
    try {
      const { text } = this.open(file);
      const key = (name: string) => new RegExp(`^(?:\\{?\\s*"|)${name}"?\\s*:[ \\t]*(.*)`, 'im').exec(text)?.[1];
      if ((key('game') ?? key('fighters') ?? key('variants')) === undefined) return undefined;
      return String(saidBy((key('title') ?? '').replace(/(?<="),.*$/, '')) ?? '').trim();
    } catch {
      return undefined;
    }
  }
}

/** Keeps a file's line ends, and its mark. One in UTF-16 or Windows-1252 becomes UTF-8. */
function inTheStyleOf(before: Buffer, text: string): string {
  const mark = before.toString('utf8', 0, 3) === BOM ? BOM : '';
  return mark + (decode(before).includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
}
