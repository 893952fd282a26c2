import { LIMITS } from '../../core/limits.js';
import { slug } from '../../core/names.js';
import { child, EMPTY, entriesOf, type Tree, textOf } from '../../files/tree.js';
import type { Names } from '../../language/fields.js';
import { Cards } from '../../scenario/cards.js';
import { namesOf } from '../../scenario/cast.js';
import { membersOf } from '../../scenario/squads.js';
import { type Briefing, readMission } from '../../scenario/table/mission.js';
import { vocabularyOf } from '../../scenario/vocabulary.js';
import type { Choice } from '../protocol.js';
import { type Draft, quiet } from './draft.js';

interface Enlisted {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  /** With all that it inherits. */
  readonly card: Tree;
  readonly count: number | undefined;
}

/** Who and what a draft can name. */
export interface Company {
  readonly enlisted: readonly Enlisted[];
  readonly profiles: Cards;
  readonly weapons: Cards;
  readonly names: Names;
  readonly briefing: Briefing | undefined;
  readonly fighter: Choice[];
  readonly weapon: Choice[];
  readonly side: Choice[];
  readonly profile: Choice[];
}

export function companyOf({ game, root }: Pick<Draft, 'game' | 'root'>): Company {
  const vocabulary = vocabularyOf(game);
  const profiles = new Cards(child(root, 'profiles') ?? EMPTY, vocabulary.profiles);
  const weapons = new Cards(child(root, 'weapons') ?? EMPTY, vocabulary.weapons);
  const enlisted = entriesOf(child(root, 'fighters'))
    .slice(0, LIMITS.fighters)
    .map(([id, entry]): Enlisted => {
      const { card: resolved } = profiles.resolve(entry, quiet);
      const card = resolved.kind === 'mapping' ? resolved : entry.value;
      const count = Math.min(LIMITS.fighters, Math.floor(Number(textOf(child(card, 'count')))));
      return {
        id,
        name: entry.key,
        side: slug(textOf(child(card, 'side')) ?? ''),
        card,
        count: count > 0 ? count : undefined,
      };
    });
  const members = enlisted.flatMap(({ id, name, side, count }) =>
    membersOf(id, name, count).map((each) => ({ ...each, side })),
  );
  const offered = (cards: Cards) => [...cards.ids()].map((id) => ({ value: id, label: cards.get(id)?.key ?? id }));
  const cast = { fighters: new Map(members.map((each) => [each.id, each])), complete: true };
  const names = namesOf(game, cast, weapons);
  const mission = child(root, 'mission');
  const briefing = mission?.kind === 'mapping' ? readMission(game, mission, cast, names, quiet) : undefined;
  return {
    ...{ enlisted, profiles, weapons, names, briefing },
    fighter: members.slice(0, LIMITS.fighters).map(({ id, name }) => ({ value: id, label: name })),
    side: [...new Set(enlisted.map(({ side }) => side))].filter(Boolean).map((side) => ({ value: side, label: side })),
    weapon: offered(weapons),
    profile: offered(profiles),
  };
}
