import { listed } from '../../../core/names.js';
import type { Json } from '../../../core/types.js';
import { compilePlan } from '../../../engine/plan.js';
import type { Game } from '../../../engine/rules/game.js';
import type { BattleEntry, Setup } from '../../../engine/rules/setup.js';
import { settle } from '../../../files/form.js';
import { Problems, type Report } from '../../../files/problems.js';
import { conform, type Keyed } from '../../../files/shape.js';
import {
  child,
  type Entry,
  entriesOf,
  fromJson,
  type Mapping,
  placeOf,
  type Tree,
  toJson,
} from '../../../files/tree.js';
import { SetupError } from '../../../language/faults.js';
import { compileFault } from '../../../plugins/blame.js';
import { KnobLedger } from '../../../scenario/rulings.js';
import type { Ruling } from '../../../scenario/scenario.js';
import { SetupReader } from '../../../scenario/setups.js';
import { vocabularyOf } from '../../../scenario/vocabulary.js';
import { readOption } from '../options.js';
import { ofFactions, writtenFactions } from './factions.js';
import { FRAME, type Purpose, type RosterStudyOptions, readFiles, refusal, withSection } from './files.js';
import { lenient, type Venue, venuesOf } from './venues.js';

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

const NOT_OF_CARDS = ['profile', 'side', 'at', 'weapons', 'cost', 'part-of', 'shared-cost', 'factions', 'rules'];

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

function twins(profile: string, { place }: Entry, shape: Keyed, report: Report, isPlaced = true): Tree {
  const twin = (side: string, x: number) => ({ profile, side, at: isPlaced ? [x, 0] : null });
  const fighters = { first: twin('a', 0), second: twin('b', 100) };
  return child(conform(fromJson({ fighters }, place), shape, report), 'fighters') as Tree;
}

function hasCost(id: string, root: Mapping): boolean {
  return child(child(child(root, 'profiles'), id), 'cost') !== undefined;
}
