import { InputError, Misread } from '../../../core/errors.js';
import { listed, nameKey } from '../../../core/names.js';
import type { Json } from '../../../core/types.js';
import { READY_MISSIONS } from '../../../engine/battle/ready-missions.js';
import { compilePlan } from '../../../engine/plan.js';
import type { Game } from '../../../engine/rules/game.js';
import type { BattleEntry, Setup } from '../../../engine/rules/setup.js';
import { settle } from '../../../files/form.js';
import { Problems, type Report, unknown } from '../../../files/problems.js';
import { conform, type Keyed, keyId, merge } from '../../../files/shape.js';
import {
  child,
  EMPTY,
  type Entry,
  entriesOf,
  fromJson,
  type Mapping,
  placeOf,
  type Tree,
  toJson,
} from '../../../files/tree.js';
import { SetupError } from '../../../language/faults.js';
import { choice } from '../../../language/fields.js';
import { compileFault } from '../../../plugins/blame.js';
import { filesOfPlugin } from '../../../plugins/loader.js';
import type { Arena } from '../../../run/matrix/bout.js';
import { gameOf, withGameTree } from '../../../scenario/game-of.js';
import { gameOfFiles } from '../../../scenario/house/games.js';
import { readLayers } from '../../../scenario/includes.js';
import { applyOverride, readSetting, type Written } from '../../../scenario/overrides.js';
import { includeRosters } from '../../../scenario/roster-include.js';
import { KnobLedger } from '../../../scenario/rulings.js';
import type { Ruling } from '../../../scenario/scenario.js';
import type { Draft } from '../../../scenario/setups.js';
import { SetupReader } from '../../../scenario/setups.js';
import type { Briefing } from '../../../scenario/table/mission.js';
import type { Ground } from '../../../scenario/table/terrain.js';
import { readTerrain } from '../../../scenario/table/terrain.js';
import { vocabularyOf } from '../../../scenario/vocabulary.js';
import type { ReadOptions } from '../inputs.js';
import { overridesOf } from '../inputs.js';
import { readField, readOption } from '../options.js';
import { arenaOf } from './profiles.js';

/** One fighter of a roster, ready to be set against any other. */
export interface Recruit {
  readonly name: string;
  readonly factions: readonly string[];
  /** Whether anything gives the fighter itself a price. */
  readonly priced: boolean;
  /** Its cost with its weapons, for all its models. */
  readonly cost: number;
  /** Its card and then its weapons', as the files have them. */
  readonly written: readonly { readonly name: string; readonly keys: Readonly<Record<string, Json>> }[];
  /** A battle against its twin: side a, and then side b. */
  readonly mirror: Setup & { readonly battle: BattleEntry };
}

/** One mission, for forces that are yet to be drafted. */
export interface Venue {
  readonly name: string;
  readonly arena: Arena;
  readonly briefing: Briefing;
  /** The terrain that a file gave, if any. */
  readonly ground?: Ground;
}

export interface Lineup {
  /** None for duels. */
  readonly venues: readonly Venue[];
  readonly recruits: readonly Recruit[];
  /** Whether a file or an override gave tactics. */
  readonly ownTactics: boolean;
  /** The knobs that were changed, or that players dispute. */
  readonly rulings: readonly Ruling[];
  readonly warnings: readonly string[];
}

export interface RosterStudyOptions extends ReadOptions {
  game: string;
  /** Only fighters of these factions. */
  faction?: string | readonly string[];
  /** Files of knobs, house rules, tactics, terrain, or changes to the cards. They enter nobody. */
  include?: string | readonly string[];
  /** List a row that cannot be read among the warnings, and do not refuse the file. */
  skipBadRows?: boolean;
}

/** Duels, with their round limit unless a file gives one; or forces, on these missions or else the usual ones. */
export type Purpose = { readonly rounds: number } | { readonly missions: readonly string[] };

/** The name of the scenario that holds the files together. No user wrote it, so no message may point into it. */
const FRAME = '(lineup)';
const NOT_OF_CARDS = ['profile', 'side', 'at', 'weapons', 'cost', 'part-of', 'shared-cost', 'factions', 'rules'];
const SECTIONS = ['game', 'rules', 'house-rules', 'weapons', 'profiles', 'battle', 'mission', 'terrain'];

/** Reads the profiles of some files, or with no file the game's ready ones. Each is known to compile in a battle. */
export async function readLineup(
  files: readonly string[],
  game: Game,
  options: RosterStudyOptions,
  purpose: Purpose,
): Promise<Lineup> {
  const isDuel = 'rounds' in purpose;
  const problems = new Problems(FRAME);
  const { report } = problems;
  const {
    root: whole,
    shape,
    housed,
    entered,
    included,
    ownTactics,
    added,
  } = await readFiles(files, game, options, purpose, problems);
  // Forces are set on their table when they are drafted.
  const root = isDuel ? whole : withSection(withSection(whole, 'mission', fromJson(null)), 'terrain', fromJson(null));
  if (problems.any) throw refusal(problems);

  const factions = new Map(included.roster?.fighters.map(({ id, factions }) => [id, factions]));
  const { profiles } = vocabularyOf(housed);
  const own = entriesOf(child(root, 'profiles'));
  const cards = files.length > 0 ? own.filter(([id]) => entered.has(id)) : [...(profiles.ready ?? [])];
  const chosen = readOption('faction', [options.faction ?? []].flat(), (names) =>
    ofFactions(
      cards.map(([id, entry]) => ({ id, entry, factions: writtenFactions(entry) ?? factions.get(id) ?? [] })),
      names,
    ),
  );

  const leftOut = ownTactics || !isDuel ? [] : housed.rules.filter((rule) => game.roster?.duel?.leavesOut?.(rule));
  const reader = new SetupReader(game);
  const ledger = new KnobLedger(game);
  const used = new Set<string>();
  const recruits = chosen.flatMap(({ id, entry, factions }): Recruit[] => {
    const table = withSection(root, 'fighters', twins(id, entry, shape, report));
    const tell: Report = (place, message, suggestion) =>
      report(
        place,
        message.replace(/"(first|second)"/, () => `"${entry.key}"`),
        suggestion,
      );
    const { setup, cards: drawnOn, resolved } = reader.read(table, tell);
    for (const card of drawnOn) used.add(card);
    if (!setup?.battle) return [];
    const fighters = setup.fighters.map((fighter) => ({ ...fighter, name: entry.key }));
    const ban = { fighters: fighters.map(({ id }) => id), rules: leftOut.map(({ id }) => id) };
    const bans = [...setup.battle.bans, ...(leftOut.length > 0 ? [ban] : [])];
    const mirror = { ...setup, fighters, battle: { ...lenient(setup.battle), bans }, metrics: [] };
    let cost = 0;
    try {
      const plan = compilePlan(game, mirror);
      ledger.add('default', plan);
      for (const fighter of plan.world.fighters) if (fighter.side === 0) cost += fighter.totalCost();
    } catch (error) {
      if (!(error instanceof SetupError))
        throw compileFault(game, mirror, { variant: entry.key, parameters: {} }, error);
      for (const { path = [], message, suggestion } of [...error.mistakes, ...error.forbidden])
        report(placeOf(table, path), message, suggestion);
    }
    const cardOf = (name: string, card: Tree) => ({
      name,
      keys: Object.fromEntries(
        entriesOf(card).flatMap(([key, { value }]) =>
          NOT_OF_CARDS.includes(key) ? [] : [[key, toJson(settle(value, tell))]],
        ),
      ),
    });
    const arms = fighters[0].weapons.map((weapon) => setup.weapons.findIndex(({ id }) => id === weapon));
    const written = [
      cardOf(entry.key, resolved[0]),
      ...arms.map((place) => cardOf(setup.weapons[place].name, resolved[2 + place])),
    ];
    return [{ name: entry.key, factions, written, priced: fighters[0].cost > 0 || hasCost(id, root), cost, mirror }];
  });
  for (const {
    override,
    address: [section, id],
    added: slip,
  } of added)
    if (!used.has(`${section}.${id}`))
      report(override.place, `Cannot set ${override.path}. It names nothing that these fighters use.`, slip?.near);
  included.refuseStandIns?.(used);
  const [sample] = chosen;
  const venues =
    isDuel || !sample || problems.any
      ? []
      : venuesOf(
          whole,
          purpose.missions,
          (table) =>
            reader.read(withSection(table, 'fighters', twins(sample.id, sample.entry, shape, report, false)), report)
              .setup,
          shape,
          report,
        );
  if (problems.any) throw refusal(problems);

  const idle = entriesOf(root).flatMap(([id]) => (['fighters', 'variants', 'sweep', 'expect'].includes(id) ? id : []));
  return {
    venues,
    recruits,
    ownTactics,
    rulings: ledger.rulings(),
    warnings: [
      ...included.warnings([{ setups: recruits.map(({ mirror }) => mirror) }]),
      ...reader.warnings,
      ...ledger.warnings(),
      ...(idle.length > 0 ? [`This study enters "profiles", and does not read ${listed(idle.map(quoted))}.`] : []),
    ],
  };
}

const quoted = (word: string) => `"${word}"`;

async function readFiles(
  files: readonly string[],
  game: Game,
  options: RosterStudyOptions,
  purpose: Purpose,
  problems: Problems,
) {
  const isDuel = 'rounds' in purpose;
  const { report } = problems;
  const frame = (include: readonly string[]) =>
    readLayers(FRAME, JSON.stringify({ game: options.game, include }), problems);
  // The rosters' layers come first.
  const entering = frame(files).layers.length - 1;
  const { layers, rosters } = frame([...files, ...[options.include ?? []].flat()]);
  await gameOf(layers, { plugins: filesOfPlugin(game) }, report);
  const housed = gameOfFiles(game, layers);
  const shape = vocabularyOf(housed).root;
  const included = await includeRosters(layers, rosters, housed, problems, options);
  const conformed = included.layers.map((layer) => conform(byId(layer), shape, report));
  const usual = conform(
    fromJson({ battle: isDuel ? { rounds: purpose.rounds, ...game.roster?.duel?.battle } : {} }),
    shape,
    report,
  );
  const merged = conformed.reduce((lower, upper) => merge(lower, upper, shape), usual);
  if (merged.kind !== 'mapping') throw refusal(problems);

  const added: Written[] = [];
  let root = withGameTree(withSection(merged, 'steps', fromJson(null)), game);
  for (const setting of overridesOf(options).flatMap((each) => readSetting(each, report))) {
    if (!SECTIONS.includes(keyId(shape, setting.parts[0]) ?? '')) {
      report(setting.place, `Here a path starts with ${listed(SECTIONS)}.`);
      continue;
    }
    const applied = applyOverride(root, shape, setting, report);
    root = applied?.root ?? root;
    if (applied?.written.added && ['weapons', 'profiles'].includes(applied.written.address[0]))
      added.push(applied.written);
  }
  const terrain = child(root, 'terrain');
  const ground = terrain && readTerrain(terrain, () => {});
  if (isDuel && (child(root, 'mission') || ground?.ready || ground?.pieces.some(({ impassable }) => impassable))) {
    const place = (child(root, 'mission') ?? terrain)?.place;
    report(
      place,
      'A matrix stands its fighters at each distance itself, so it takes no mission, ready table or impassable piece.',
    );
    throw refusal(problems);
  }
  if (!child(root, 'battle')) root = merge(root, usual, shape) as Mapping;
  const profiles = conformed.slice(0, entering).flatMap((layer) => entriesOf(child(layer, 'profiles')));
  const tacticsOf = (tree: Tree) => JSON.stringify(toJson(child(child(tree, 'battle'), 'tactics') ?? EMPTY));
  const ownTactics = tacticsOf(root) !== tacticsOf(usual);
  return { root, shape, housed, included, ownTactics, added, entered: new Set(profiles.map(([id]) => id)) };
}

/** A layer's own keys were conformed before the game was known, so they are its ids. */
function byId(layer: Tree): Tree {
  if (layer.kind !== 'mapping') return layer;
  return { ...layer, entries: new Map([...layer.entries].map(([key, entry]) => [key, { ...entry, key }])) };
}

function withSection(root: Mapping, key: string, value: Tree): Mapping {
  return { ...root, entries: new Map(root.entries).set(key, { key, value, place: value.place }) };
}

function twins(profile: string, { place }: Entry, shape: Keyed, report: Report, isPlaced = true): Tree {
  const twin = (side: string, x: number) => ({ profile, side, at: isPlaced ? [x, 0] : null });
  const fighters = { first: twin('a', 0), second: twin('b', 100) };
  return child(conform(fromJson({ fighters }, place), shape, report), 'fighters') as Tree;
}

/** With no mission, forces still need a table and zones, so they have a ready one's. */
const NO_MISSION = { like: 'breakthrough', 'victory-points': [] };

function venuesOf(
  root: Mapping,
  asked: readonly string[],
  read: (root: Mapping) => Draft['setup'],
  shape: Keyed,
  report: Report,
): Venue[] {
  const ready = Object.keys(READY_MISSIONS);
  const names = [
    ...new Set(asked.map((name) => readField('mission', name, choice('A mission', [...ready, 'none'])) as string)),
  ];
  const own = names.length === 0 ? child(root, 'mission') : undefined;
  const terrain = child(root, 'terrain');
  const ground = terrain && readTerrain(terrain, report);
  return (own ? ['the mission given'] : names.length > 0 ? names : ready).flatMap((name) => {
    const mission =
      own ?? conform(fromJson(name === 'none' ? NO_MISSION : name), shape.keys.get('mission') as Keyed, report);
    const { mission: briefing, terrain: _, ...setup } = read(withSection(root, 'mission', mission)) ?? {};
    const { battle } = setup as Setup;
    if (!briefing || !battle) return [];
    const arena = arenaOf({ mirror: { ...(setup as Setup), battle: lenient(battle), metrics: [] } });
    return { name, arena, briefing, ...(ground && { ground }) };
  });
}

function writtenFactions({ value }: Entry): string[] | undefined {
  const written = child(value, 'factions');
  if (!written) return undefined;
  const json = toJson(written) ?? [];
  return (Array.isArray(json) ? json : String(json).split(',')).map((each) => String(each).trim());
}

function hasCost(id: string, root: Mapping): boolean {
  return child(child(child(root, 'profiles'), id), 'cost') !== undefined;
}

/** One list serves the whole roster, so a line that a fighter can never use is passed over, as in a ready-made list. */
function lenient(battle: BattleEntry): BattleEntry {
  const tactics = battle.tactics.map((each) => ({
    ...each,
    lines: each.lines.map((line) => ({ ...line, list: line.list ?? each.owner })),
  }));
  return { ...battle, tactics };
}

function refusal(problems: Problems): InputError {
  return new InputError(
    problems
      .error()
      .problems.map(({ message, suggestion, ...place }) =>
        place.file === FRAME ? { message, suggestion } : { ...place, message, suggestion },
      ),
  );
}

function ofFactions<T extends Pick<Recruit, 'factions'>>(all: readonly T[], names: readonly string[]): readonly T[] {
  if (names.length === 0) return all;
  const known = new Set(all.flatMap(({ factions }) => factions));
  if (known.size === 0)
    throw new Misread(
      'No fighter here has a faction. A spreadsheet gives it in a column, and a profile as "factions".',
    );
  const keys = new Set([...known].map(nameKey));
  const stray = names.find((name) => !keys.has(nameKey(name)));
  if (stray !== undefined) throw new Misread(...unknown(`No fighter belongs to "${stray}".`, stray, known));
  const wanted = new Set(names.map(nameKey));
  return all.filter(({ factions }) => factions.some((faction) => wanted.has(nameKey(faction))));
}
