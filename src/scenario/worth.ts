import { isPlayable, type PlayableRule } from '../engine/battle/play.js';
import type { Game, Written } from '../engine/game.js';
import { goalsOf } from '../engine/search/goals.js';
import {
  type BattleEntry,
  BEST,
  type LineEntry,
  type SearchEntry,
  type Setup,
  type TacticsEntry,
} from '../engine/setup.js';
import { searchedLines } from './best.js';
import { EVERYONE } from './shape.js';
import { ourLines } from './tactics.js';

/** What a side's habit is for one rule: the lines that its tactics have for it, or these in their place, at the top. */
export type Habit = 'as written' | readonly Written[];

/** The name of the list that our lines go under. */
const OURS = 'worth';

/** One side's use of one rule, as the battles that are compared to find what it is worth. */
export class OptionCases {
  private readonly setups: readonly Setup[];
  private readonly own: readonly string[];

  constructor(
    private readonly game: Game,
    setups: readonly Setup[],
    readonly side: string,
    readonly rule: PlayableRule,
    /** The first is what the side plays for. */
    readonly metrics: readonly string[],
    /** Whether the side's other choices are searched too. */
    playsBest: boolean,
  ) {
    this.own = setups[0].fighters.filter((each) => each.side === side).map(({ id }) => id);
    const rules = playsBest ? game.rules.filter(isPlayable) : [rule];
    const searched = rules.flatMap((each) => ourLines(game, searchedLines(game, each), playsBest ? BEST : OURS));
    this.setups = setups.map((setup) => {
      const battle = setup.battle as BattleEntry;
      // The other side plays for what it did before this one began to search.
      const playFor = { ...Object.fromEntries(goalsOf(setup)), [side]: metrics[0] };
      const tactics = this.relined(battle.tactics, (lines) => [...searched, ...lines]);
      return {
        ...setup,
        battle: { ...battle, tactics, search: { ...(battle.search as SearchEntry), playFor } },
        metrics: metrics.map((of) => ({ path: ['metrics'], name: of, of })),
      };
    });
  }

  /** Whether anything but this rule is searched. */
  get searchesMore(): boolean {
    const isMore = ({ fighters, lines }: TacticsEntry) =>
      fighters.some((id) => lines.some(({ best, rule }) => best && (rule !== this.rule.id || !this.own.includes(id))));
    return this.battle.tactics.some(isMore);
  }

  get isBanned(): boolean {
    const bans = this.battle.bans.filter(({ rules }) => rules.includes(this.rule.id));
    return this.own.every((id) => bans.some(({ fighters }) => fighters.includes(id)));
  }

  /** The habits that might be good before anything is known: the side's own comes first. */
  get habits(): Habit[] {
    const always = [{ [this.rule.kind === 'reaction' ? 'reaction' : 'action']: this.rule.id }];
    if (this.ownLists.some(({ lines }) => lines.some((line) => this.isHabit(line)))) return ['as written', [], always];
    const ready = Object.values(this.game.battle?.tactics ?? {}).map(({ lines }) =>
      lines
        .filter((line) => typeof line !== 'string')
        .filter((line) => (line.action ?? line.reaction) === this.rule.id),
    );
    return [...new Map([[], ...ready, always].map((lines) => [JSON.stringify(lines), lines])).values()];
  }

  /** With the rule open to the side. */
  open(habit: Habit, search: Partial<SearchEntry>): Setup[] {
    const added = habit === 'as written' ? [] : ourLines(this.game, habit, OURS);
    const relined = (lines: readonly LineEntry[]) => {
      const kept = habit === 'as written' ? lines : lines.filter((line) => !this.isHabit(line));
      const ours = kept.findLastIndex(({ best, list }) => best && (list === OURS || list === BEST)) + 1;
      return kept.toSpliced(ours, 0, ...added);
    };
    return this.changed(search, ({ tactics }) => ({ tactics: this.relined(tactics, relined) }));
  }

  banned(search: Partial<SearchEntry>): Setup[] {
    return this.changed(search, ({ bans }) => ({ bans: [...bans, { fighters: this.own, rules: [this.rule.id] }] }));
  }

  /** The side's lists with this habit, by owner, as a scenario would write them. */
  written(habit: readonly Written[]): Record<string, (Written | string)[]> {
    const listOf = ({ lines }: TacticsEntry) => {
      const theirs = lines.filter(({ list }) => list !== OURS);
      const goes = ({ rule }: LineEntry) => rule === this.rule.id;
      const broken = new Set(theirs.filter(goes).map(({ path }) => path));
      // The lines of one ready list share a path. Unless one of them goes, its name will do for them all.
      const items = theirs.flatMap((line, place): (Written | string)[] => {
        if (line.list === undefined || broken.has(line.path)) return goes(line) ? [] : [line.written];
        return theirs[place - 1]?.path === line.path ? [] : [line.list];
      });
      return [...habit, ...items];
    };
    const ownerOf = ({ owner }: TacticsEntry) => (owner === EVERYONE ? this.side : owner);
    return Object.fromEntries(this.ownLists.map((list) => [ownerOf(list), listOf(list)]));
  }

  private get battle(): BattleEntry {
    return this.setups[0].battle as BattleEntry;
  }

  private get ownLists(): TacticsEntry[] {
    return this.battle.tactics.filter(({ fighters }) => fighters.some((id) => this.own.includes(id)));
  }

  private isHabit({ rule, best }: LineEntry): boolean {
    return rule === this.rule.id && !best;
  }

  private changed(search: Partial<SearchEntry>, change: (battle: BattleEntry) => Partial<BattleEntry>): Setup[] {
    return this.setups.map((setup) => {
      const battle = setup.battle as BattleEntry;
      return {
        ...setup,
        battle: { ...battle, ...change(battle), search: { ...(battle.search as SearchEntry), ...search } },
      };
    });
  }

  /** A list that both sides share is split in two. */
  private relined(
    tactics: readonly TacticsEntry[],
    change: (lines: readonly LineEntry[]) => readonly LineEntry[],
  ): TacticsEntry[] {
    return tactics
      .flatMap((list) => [
        { ...list, fighters: list.fighters.filter((id) => this.own.includes(id)), lines: change(list.lines) },
        { ...list, fighters: list.fighters.filter((id) => !this.own.includes(id)) },
      ])
      .filter(({ fighters }) => fighters.length > 0);
  }
}
