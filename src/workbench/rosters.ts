import { rmSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { importRoster, rosterYaml } from '../commands/import.js';
import { InputError } from '../core/errors.js';
import { remarksOn } from '../rosters/remarks.js';
import { textAt } from '../studies/common/write-file.js';
import type { Folder } from './folder.js';
import { Refusal } from './gate.js';
import type { Added } from './protocol.js';

const SYSTEM = /\.gstz?$/i;

const unnumbered = (name: string) => name.replace(/ \(\d+\)(?=\.\w+$)/, '');
const madeFrom = (name: string) => `# The good rows of ${JSON.stringify(unnumbered(name))}\n`;

/**
 * Puts a user's spreadsheets or catalogues beside a scenario. Only what reads as a roster of its game stays there.
 * One that is added again takes the place of its earlier self among the includes, though not on disk.
 */
export async function addRosters(
  folder: Folder,
  scenario: string,
  { game, included }: { game: string; included: readonly string[] },
  uploads: readonly { name: string; base64: string }[],
): Promise<Added> {
  const beside = (name: string) => posix.join(posix.dirname(scenario), name);
  const placed: ReturnType<Folder['place']>[] = [];
  const takeBack = () => {
    for (const { path, isNew } of placed) if (isNew) rmSync(path, { force: true });
  };
  try {
    for (const { name, base64 } of uploads) placed.push(folder.place(beside(name), Buffer.from(base64, 'base64')));
    // A catalogue finds its game system by itself.
    const paths = placed.map(({ path }) => path).filter((path) => !SYSTEM.test(path));
    if (paths.length === 0) throw new Refusal(422, 'That is a game system. Add it together with a catalogue (.cat).');
    let include = paths.map((path) => basename(path));
    const roster = await importRoster(paths, { game }).catch(async (error) => {
      if (!(error instanceof InputError)) throw error;
      // A scenario refuses a file with a bad row, so the good rows get a file of their own.
      const good = await importRoster(paths, { game, skipBadRows: true });
      takeBack();
      const { path } = folder.place(
        beside(uploads[0].name.replace(/\.\w+$/, '.yaml')),
        Buffer.from(madeFrom(uploads[0].name) + rosterYaml(good)),
      );
      include = [basename(path)];
      return good;
    });
    const remarks = remarksOn(roster).map((line) => folder.withoutRoot(line));
    const isEarlier = (file: string) =>
      uploads.some(({ name }) =>
        /\.yaml$/.test(file)
          ? textAt(folder.pathOf(beside(file))).startsWith(madeFrom(name))
          : unnumbered(file) === unnumbered(name),
      );
    const replaced = included.filter((file) => !include.includes(file) && isEarlier(file));
    return {
      all: [...new Set([...included.filter((file) => !replaced.includes(file)), ...include])],
      replaced,
      include,
      fighters: Object.keys(roster.fighters),
      weapons: Object.keys(roster.weapons),
      remarks,
    };
  } catch (error) {
    takeBack();
    throw error instanceof InputError ? new Refusal(422, folder.withoutRoot(error.message)) : error;
  }
}
