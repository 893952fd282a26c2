import { Forbidden, Misread } from '../../core/errors.js';
import { once } from '../../core/once.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Combatant } from '../combatant.js';
import { compileExpression, type Scope } from '../expression.js';
import type { Faults } from '../faults.js';
import type { Rule } from '../rule.js';
import { compileGoal, goalsOf } from '../search/goals.js';
import { searchedQuestion } from '../search/question.js';
import { SearchedMenu } from '../search/searched-menu.js';
import { Seat } from '../search/seat.js';
import { BEST, type LineEntry, type TacticsEntry } from '../setup.js';
import type { World } from '../world.js';
import type { Battle } from './battle.js';
import { compileCondition, conditionScope, readingsOf } from './conditions.js';
import { Line, Option } from './line.js';
import { Menu } from './menu.js';
import { isPlayable, OWN_TURN, type Play, type PlayableRule } from './play.js';
import { rankingFor } from './targets.js';

/** A choice that is no action or reaction: who activates, what a wild die is spent on. */
export interface Question {
  readonly side: number;
  readonly name: string;
  readonly options: readonly string[];
  /** The id of the fighter whose choice it is, if not the whole side's. */
  readonly fighter?: string;
  /** The rule that it is a use of, if any. Option 0 then declines it, and a ban leaves only that. */
  readonly rule?: Rule;
  /** Whether an option is legal now; by default, all are. */
  allows?(state: State, option: number): boolean;
}

/** Gives the option that is taken. `usual` is what the game's own sense would take; `open` has a bit for each that is legal. */
export type Decide = (state: State, dice: Dice, usual: number, open?: number) => number;

/** Every choice that a player would make goes through here, so that no rule knows who is choosing, or how. */
export class Chooser<F extends Combatant<F>> {
  private readonly menus = once((_: F) => new Map<string, Menu<F>>());
  private readonly freeRules: Rule[] = [];
  /** A bit for each free rule that the fighter has used in this activation. */
  private readonly freeUsed = once((fighter: F) => fighter.slot());

  /** Absent unless somebody searches. */
  readonly seat: Seat | undefined;
  /** For each fighter that has a line for a rule: why it can never use it, or true if it can. */
  private readonly outcomes: { rule: Rule; actor: F; outcome: string | true }[] = [];

  /** Lines that the rules forbid to everyone on their list. A scenario that wrote one would be refused. */
  private readonly forbidden: { list: TacticsEntry; line: LineEntry }[] = [];

  constructor(private readonly world: World<F>) {
    const { search, tactics = [] } = world.setup.battle ?? {};
    const isSearched = ({ fighters, lines }: TacticsEntry) =>
      lines.some(({ best, rule }) => best && fighters.some((id) => !this.isBanned({ id }, { id: rule })));
    if (search && search.method !== 'habit' && tactics.some(isSearched)) this.seat = new Seat(world.layout.slot());
  }

  actions(fighter: F): Menu<F> {
    return this.reactions(fighter, OWN_TURN);
  }

  /** A menu can be asked for at any time while compiling. Its lines are put in last. In a script it stays empty. */
  reactions<P extends Play<F> = Play<F>>(fighter: F, trigger: string): Menu<F, P> {
    const menus = this.menus(fighter);
    if (!menus.has(trigger)) {
      const used = this.freeUsed(fighter);
      menus.set(trigger, this.seat ? new SearchedMenu(fighter, used, this.seat) : new Menu(fighter, used));
    }
    return menus.get(trigger) as Menu<F, P>;
  }

  question(question: Question): Decide {
    const { side, fighter, rule } = question;
    // From the setup, as it may be asked before everyone is mustered.
    const { setup, sides } = this.world;
    const force = setup.fighters.filter((entry) => entry.side === sides[side] && (fighter ?? entry.id) === entry.id);
    if (rule && force.every((each) => this.isBanned(each, rule))) return decline;
    const isSearched = (id: string) =>
      setup.battle?.tactics
        .find(({ fighters }) => fighters.includes(id))
        ?.lines.some((line) => line.best && (line.list === BEST || line.rule === rule?.id));
    return this.seat && force.every(({ id }) => isSearched(id)) ? searchedQuestion(question, this.seat) : asUsual;
  }

  /** Whether its tactics could ever choose the rule. A game can then leave out what only that rule needs. */
  mayUse(fighter: F, rule: Rule): boolean {
    return this.world.battle !== undefined && this.world.orders(rule).some(({ actor }) => actor === fighter.id);
  }

  isBanned(fighter: { readonly id: string }, rule: Pick<Rule, 'id'>): boolean {
    return (
      this.world.setup.battle?.bans.some(
        ({ fighters, rules }) => fighters.includes(fighter.id) && rules.includes(rule.id),
      ) ?? false
    );
  }

  /** In a searched battle, why nobody on the side can ever use a rule that it has a line for. */
  whyNever(rule: Rule, side: string): string | undefined {
    const own = this.outcomes.filter((each) => each.rule.id === rule.id && each.actor.entry.side === side);
    if (own.some(({ outcome }) => outcome === true)) return undefined;
    return (own[0]?.outcome as string | undefined) ?? 'nobody on the side has what it takes';
  }

  isForbidden(list: TacticsEntry, line: LineEntry): boolean {
    return this.forbidden.some((each) => each.list === list && each.line === line);
  }

  /** Fills the menus from the tactics, and gives the slots that their conditions read. */
  compile(battle: Battle<F>, scope: Scope, faults: Faults): Slot[] {
    const reads: Slot[] = [];
    for (const list of battle.entry.tactics) {
      list.lines.forEach((line, index) => {
        // A mistake in a condition is one even if nobody can use the line.
        const { when } = line;
        if (when !== undefined && !battle.entry.checked) {
          const names = conditionScope(battle, scope, this.world.fighters[0]);
          if (!faults.attempt([...line.path, 'when'], () => compileExpression(when, names))) return;
        }
        faults.attempt(line.path, () => this.addLine(battle, list, index, scope, reads));
      });
    }
    return reads.concat(this.compileGoals(battle, scope, faults));
  }

  private compileGoals({ entry }: Battle<F>, scope: Scope, faults: Faults): Slot[] {
    const { seat, world } = this;
    const compile = (side: string, goal: string) =>
      faults.attempt([...entry.path, 'play-for', side], () => compileGoal(side, goal, scope));
    const goals = seat ? goalsOf(world.setup) : new Map<string, string>();
    // A mistake in a goal is one even if its side does not search.
    for (const [side, goal] of Object.entries(entry.search?.playFor ?? {})) if (!goals.has(side)) compile(side, goal);
    if (!seat) return [];
    for (const [side, goal] of goals) seat.goals[world.sides.indexOf(side)] = compile(side, goal);
    return seat.goals.flatMap((goal) => goal?.slots ?? []);
  }

  private addLine(battle: Battle<F>, list: TacticsEntry, index: number, scope: Scope, reads: Slot[]): void {
    const { world } = this;
    const entry = list.lines[index];
    const rule = world.game.rules.find((each) => each.id === entry.rule && isPlayable(each)) as PlayableRule;
    const condition = (actor: F, play: Play<F>) => {
      const compiled = compileCondition(entry.when, conditionScope(battle, scope, actor, play));
      reads.push(...compiled.slots);
      return compiled;
    };

    const all = list.fighters.map((id) => world.fighter(id));
    const actors = all.filter((actor) => !this.isBanned(actor, rule));
    if (actors.length === 0 && all.length > 0) return;
    const notes = battle.record.line(list.owner, index + 1, entry);
    for (const [actor, plays] of this.playsOf(battle, rule, list, entry, actors)) {
      const options: Option<F>[] = [];
      for (const [place, play] of plays.entries()) {
        const when = condition(actor, play);
        if (when.never) continue;
        const identity = this.seat ? JSON.stringify([rule.id, entry.options, place, !play.targets]) : '';
        options.push(new Option(rule, actor, play, when, play.free ? this.bitOf(rule) : 0, entry, identity));
      }
      if (options.length === 0) continue;
      if (battle.entry.search?.watched === rule.id)
        for (const option of options)
          option.readings = readingsOf(battle, conditionScope(battle, scope, actor, option.play));
      notes.push(...options);
      if (this.seat) this.outcomes.push({ rule, actor, outcome: true });
      const line = new Line(options, rankingFor(battle, actor, entry.target));
      for (const trigger of rule.triggers ?? [OWN_TURN]) this.reactions(actor, trigger).add(line, entry.best);
    }
  }

  /** A list is shared, so a line is passed over by those who cannot use it. One that the rules forbid to all is refused. */
  private playsOf(battle: Battle<F>, rule: PlayableRule, list: TacticsEntry, entry: LineEntry, actors: readonly F[]) {
    const { world } = this;
    const { options, target, best = false } = entry;
    const refusals: Forbidden[] = [];
    const choosesTarget = target !== undefined || best;
    const compiled: (readonly [F, readonly Play<F>[]])[] = [];
    for (const actor of actors) {
      try {
        const plays: readonly Play<F>[] =
          rule.plays?.({ world, battle, actor, options, knobs: world.knobs(rule, actor), choosesTarget }) ?? [];
        if (plays.length > 0) compiled.push([actor, plays]);
      } catch (error) {
        if (!(error instanceof Forbidden)) throw error;
        refusals.push(error);
        if (this.seat) this.outcomes.push({ rule, actor, outcome: error.message });
      }
    }
    if (refusals.length > 0 && refusals.length === actors.length) {
      if (entry.list === undefined && !list.isPart) throw refusals[0];
      this.forbidden.push({ list, line: entry });
    }
    const aimless = compiled.length > 0 && compiled.every(([, plays]) => plays.every(({ targets }) => !targets));
    if (aimless && target !== undefined && target !== 'nearest')
      throw new Misread(`This line for ${rule.name} has no target to choose. Use "when" to narrow it.`, undefined, [
        'target',
      ]);
    return compiled;
  }

  private bitOf(rule: Rule): number {
    if (!this.freeRules.includes(rule)) this.freeRules.push(rule);
    return 1 << this.freeRules.indexOf(rule);
  }
}

const asUsual: Decide = (_state, _dice, usual) => usual;
const decline: Decide = () => 0;
