import { basename } from 'node:path';
import { describeProblem, InputError, type Problem } from '../core/errors.js';
import { listed, slug } from '../core/names.js';
import { counted } from '../core/printed.js';
import type { Game } from '../engine/rules/game.js';
import type { Problems } from '../files/problems.js';
import { BROKEN, child, type Entry, entriesOf, fromJson, type Mapping, type Place, type Tree } from '../files/tree.js';
import type { Defined } from '../rosters/assemble.js';
import type { RosterOptions } from '../rosters/read.js';
import { describeSkipped, describeUnmodelled } from '../rosters/remarks.js';
import type { Card, Remark, Roster } from '../rosters/roster.js';
import type { IncludedRoster } from './includes.js';
import type { Case } from './scenario.js';

const MOST_SKIPS_TOLD = 5;
/** A catalogue's fighters may have scores of rules between them. */
const MOST_TRAITS_TOLD = 10;

export interface Included {
  readonly layers: readonly Tree[];
  /** Absent if no roster is included, or one could not be read. */
  readonly roster?: Roster;
  warnings(cases: readonly Pick<Case, 'setups'>[]): string[];
  /** Refuses those of some cards, such as `weapons.lasgun`, that are the game's own only because the roster's was skipped. */
  refuseStandIns?(cards: Iterable<string>): void;
  /** The scenario's weapons that nobody carries, since the roster's of that name had to be given another. */
  missed?(cases: readonly Pick<Case, 'setups'>[]): Problem[];
}

/** Fills in the layer of each included roster: its rows as `profiles` and `weapons`, each value placed at its cell. */
export async function includeRosters(
  layers: readonly Tree[],
  rosters: readonly IncludedRoster[],
  game: Game | undefined,
  problems: Problems,
  { skipBadRows }: RosterOptions = {},
): Promise<Included> {
  if (!game || rosters.length === 0) return { layers, warnings: () => [] };
  const { cardOf, readPlaced } = await import('../rosters/read.js');
  const filled = [...layers];
  const own = layers.flatMap((layer) => entriesOf(child(layer, 'weapons')).map(([, entry]) => entry));
  const elsewhere = own.map(({ key }) => key);
  try {
    const files = rosters.map(({ file }) => file);
    const { roster, fighters, weapons, lost } = await readPlaced(files, game, { elsewhere, skipBadRows });
    for (const [index, { file, layer }] of rosters.entries()) {
      const here = ({ source }: Defined) => source === index;
      const section = (key: string, entries: Entry[]) => ({ key, place: { file }, value: mapping(entries, { file }) });
      const profiles = section(
        'profiles',
        fighters.filter(here).map((each) => entryOf(each, cardOf(each))),
      );
      const armoury = section(
        'weapons',
        weapons.filter(here).map((each) => entryOf(each, each.card)),
      );
      filled[layer] = { ...mapping([profiles, armoury], { file }), place: undefined };
    }
    const refuseStandIns = (cards: Iterable<string>) => {
      // A name that was not found may be that of a skipped row, too.
      const quoted = problems.any ? problems.error().problems.map(({ message }) => /"(.*?)"/.exec(message)?.[1]) : [];
      for (const { message, ...place } of [...new Set(quoted)].flatMap((name) => (name && lost.get(slug(name))) || []))
        problems.report(place, `This row was skipped. ${message}`);
      for (const [section, id] of [...new Set(cards)].map((card) => card.split('.'))) {
        const { message, ...place } = lost.get(id) ?? {};
        const isDefined = (layer: Tree) => entriesOf(child(layer, section)).some(([, { key }]) => slug(key) === id);
        if (!message || filled.some(isDefined)) continue;
        const advice = `To use the game's own in its place, write "${id}: { profile: ${id} }" under "${section}".`;
        problems.report(place as Place, `A fighter needs this row, which was skipped. ${message} ${advice}`);
      }
    };
    return {
      layers: filled,
      roster,
      refuseStandIns,
      warnings: (cases) => warningsOf(roster, cases),
      missed: (cases) => missedOf(own, weapons, cases),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const { file, line, column, message, suggestion } of error.problems) {
      // A file that is not there is the fault of the line that names it.
      const named =
        message.startsWith('Cannot read') || !file ? rosters.find((each) => !file || each.file === file) : undefined;
      problems.report(named ? named.place : { file: file as string, line, column }, message, suggestion);
    }
    for (const { layer } of rosters) filled[layer] = BROKEN;
    return { layers: filled, warnings: () => [] };
  }
}

function mapping(entries: readonly Entry[], place: Place): Mapping {
  return { kind: 'mapping', place, entries: new Map(entries.map((entry) => [entry.key, entry])) };
}

function entryOf({ name, row, places }: Defined, card: Card): Entry {
  const keys = Object.entries(card).map(([key, value]) => {
    const place = places.get(key) ?? row.place;
    return { key, place, value: fromJson(value, place) };
  });
  return { key: name, place: row.place, value: mapping(keys, row.place) };
}

function weaponsIn(cases: readonly Pick<Case, 'setups'>[]): Set<string> {
  return new Set(cases.flatMap(({ setups }) => setups.flatMap(({ weapons }) => weapons.map(({ id }) => id))));
}

function missedOf(
  own: readonly Entry[],
  weapons: readonly Defined[],
  cases: readonly Pick<Case, 'setups'>[],
): Problem[] {
  const inPlay = weaponsIn(cases);
  return own.flatMap(({ key, place }) => {
    const meant = weapons.filter(({ name, row }) => slug(row.name) === slug(key) && inPlay.has(slug(name)));
    if (meant.length === 0 || inPlay.has(slug(key))) return [];
    const names = listed(
      meant.map(({ name }) => `"${name}"`),
      'and',
    );
    return {
      ...place,
      message: `Nobody carries "${key}", so it changes nothing. The roster has several of that name, and in play here is ${names}.`,
    };
  });
}

/** A catalogue lacks much that no case touches, so that is summed up. Warnings go into results, so they hold no path. */
function warningsOf({ notes, skipped, unmodelled }: Roster, cases: readonly Pick<Case, 'setups'>[]): string[] {
  const local = (remark: Remark) => ({ ...remark, file: basename(remark.file) });
  const warnings = [
    ...notes.map(local).map(describeProblem),
    ...skipped.slice(0, MOST_SKIPS_TOLD).map(local).map(describeSkipped),
  ];
  if (skipped.length > MOST_SKIPS_TOLD)
    warnings.push(
      `Skipped ${counted(skipped.length - MOST_SKIPS_TOLD, 'more row')}. "steelyard import" lists them all.`,
    );
  const inPlay = weaponsIn(cases);
  const others: string[] = [];
  const ofFighters = unmodelled.filter(({ fighters }) => fighters.length > 0);
  const summed = new Set(ofFighters.length > MOST_TRAITS_TOLD ? ofFighters.filter((each) => !each.suggestion) : []);
  if (summed.size > 0) {
    const traits = listed(
      [...summed].map(({ trait }) => trait),
      'and',
    );
    warnings.push(`Fighters of the roster have rules that are not modelled: ${traits}. "steelyard import" says whose.`);
  }
  for (const each of unmodelled) {
    const weapons = each.weapons.filter((name) => inPlay.has(slug(name)));
    const fighters = summed.has(each) ? [] : each.fighters;
    if (weapons.length + fighters.length > 0) warnings.push(describeUnmodelled({ ...each, fighters, weapons }));
    else if (each.weapons.length > 0) others.push(each.trait);
  }
  if (others.length > 0)
    warnings.push(`Other weapons of the roster have traits that are not modelled: ${listed(others, 'and')}.`);
  return warnings;
}
