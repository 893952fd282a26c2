import { Document, isMap, visit } from 'yaml';
import { InputError } from '../core/errors.js';
import { identity } from '../files/identity.js';
import { checksum } from '../report/origin.js';
import { isRoster } from '../rosters/formats.js';
import type { Card, Roster } from '../rosters/roster.js';
import type { GameOptions } from '../scenario/game-of.js';
import { namedGame } from '../studies/common/named-game.js';
import { OutputFile } from '../studies/common/output-file.js';

export interface ImportOptions extends GameOptions {
  game: string;
  /** A file to write, which a scenario can include: JSON if it ends in `.json`, and else YAML. */
  out?: string;
  /** List a row that cannot be read among those skipped, and do not refuse the file. */
  skipBadRows?: boolean;
}

export interface ImportedRoster extends Pick<Roster, 'skipped' | 'unmodelled' | 'notes'> {
  game: string;
  /** By name, in scenario keys. */
  fighters: Record<string, Card>;
  weapons: Record<string, Card>;
  /** By the name of each fighter that has any. */
  factions: Record<string, readonly string[]>;
}

/** Reads spreadsheets and catalogues as fighters and weapons. It rejects with an `InputError` that names each bad cell. */
export async function importRoster(files: string | readonly string[], options: ImportOptions): Promise<ImportedRoster> {
  const { out, skipBadRows } = options;
  const all = [files].flat();
  const game = await namedGame(options.game, options);
  if (out !== undefined && (isRoster(out) || all.map(identity).includes(identity(out))))
    throw new InputError([
      { file: out, message: 'The output would replace a roster, or pass for one. Name a .yaml file.' },
    ]);
  const { readRoster } = await import('../rosters/read.js');
  const { fighters, weapons, ...remarks } = await readRoster(all, game, { skipBadRows });
  const imported = {
    game: game.id,
    fighters: Object.fromEntries(fighters.map(({ name, card }) => [name, card])),
    weapons: Object.fromEntries(weapons.map(({ name, card }) => [name, card])),
    factions: Object.fromEntries(
      fighters.filter(({ factions }) => factions.length > 0).map(({ name, factions }) => [name, factions]),
    ),
    ...remarks,
  };
  if (out !== undefined) await save(imported, out, all);
  return imported;
}

function save(imported: ImportedRoster, out: string, origins: readonly string[]): Promise<void> {
  const syntax = /\.json$/i.test(out) ? 'json' : 'yaml';
  const text = syntax === 'json' ? `${JSON.stringify(includable(imported), null, 2)}\n` : rosterYaml(imported);
  // Without a stamp, cards that were imported look just like cards that were typed.
  const isUnstamped = (earlier: string) => checksum(earlier) === checksum(text);
  return new OutputFile(out, { flag: 'import --out', syntax, origins, isUnstamped, outlivesInput: true }).write(text);
}

/** The fighters become profiles, since a scenario's `fighters` all stand on the table. It names no game, so a plug-in can use it. */
function includable({ fighters, weapons, factions }: ImportedRoster) {
  const profiles = Object.entries(fighters).map(([name, card]) => [
    name,
    Object.hasOwn(factions, name) ? { ...card, factions: factions[name] } : card,
  ]);
  return { profiles: Object.fromEntries(profiles), weapons };
}

/** YAML that a scenario can include, with a card on each line. */
export function rosterYaml(imported: ImportedRoster): string {
  const document = new Document(includable(imported), { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { value }, path) {
      // The path to a card's pair is: the document, its map, a section's pair, that section's map.
      if (path.length !== 4 || !isMap(value)) return undefined;
      value.flow = true;
      return visit.SKIP;
    },
  });
  return document.toString({ lineWidth: 0 });
}
