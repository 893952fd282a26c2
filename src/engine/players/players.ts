import { Forbidden, Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { once } from '../../core/once.js';
import type { Slot } from '../../core/state.js';
import type { Step } from '../../dice/dice.js';
import { compileExpression, type Scope } from '../../language/expression.js';
import type { Faults } from '../../language/faults.js';
import type { BattleMachine, BattlePlayers } from '../battle/machine.js';
import { playsOf } from '../rules/action.js';
import type { Battle } from '../rules/battle.js';
import type { Chooser, Decide, Picker, Question } from '../rules/chooser.js';
import type { Combatant } from '../rules/combatant.js';
import { isPlayable, OWN_TURN, type Play, type PlayableRule } from '../rules/play.js';
import type { Rule } from '../rules/rule.js';
import { BEST, type LineEntry, type TacticsEntry } from '../rules/setup.js';
import { NO_STEP, StepLog } from '../rules/step-log.js';
import type { World } from '../rules/world.js';
import { compileCondition, conditionScope, readingsOf } from './conditions.js';
import { ActionJudge } from './learned/actions.js';
import { pickerOf } from './learned/activation.js';
import { answererOf } from './learned/answers.js';
import { Mind } from './learned/mind.js';
import { ReactionJudge } from './learned/reactions.js';
import { Way } from './learned/way.js';
import { Line, ListedPlay } from './line.js';
import { ListMenu } from './menu.js';
import { compileGoal, goalsOf } from './search/goals.js';
import { searchedQuestion } from './search/question.js';
import { SearchedMenu } from './search/searched-menu.js';
import { Seat } from './search/seat.js';
import { rankingFor } from './targets.js';
import { FIRST_FREE_BIT } from './view.js';

/** Both sides' choosers: each follows its list of tactics, leaves the choice to the learned player, or searches. */
export class Players<F extends Combatant<F>> implements Chooser<F>, BattlePlayers<F> {
  private readonly menus = once((_: F) => new Map<string, ListMenu<F>>());
  private readonly freeRules = once((_: F): Rule[] => []);
  /** A bit for each free rule that the fighter has used in this activation. */
  private readonly freeUsed = once((fighter: F) => fighter.slot());

  private made: Mind<F> | undefined = undefined;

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

  get mind(): Mind<F> {
    this.made ??= new Mind(this.world.battle as Battle<F>, (fighter) => this.actions(fighter).plays);
    return this.made;
  }

  get supposed(): ListedPlay<F> | undefined {
    return this.made?.supposed;
  }

  picker(force: readonly F[]): Picker<F> {
    const isListed = force.length < 2 || this.world.setup.battle?.listed?.includes(force[0].entry.side);
    if (!isListed) return pickerOf(this.mind, force);
    return (state, isOpen) => {
      for (let i = 0; i < force.length; i++) if (isOpen(state, force[i])) return force[i];
      return undefined;
    };
  }

  actions(fighter: F): ListMenu<F> {
    return this.reactions(fighter, OWN_TURN);
  }

  reactions<P extends Play<F> = Play<F>>(fighter: F, trigger: string): ListMenu<F, P> {
    const menus = this.menus(fighter);
    if (!menus.has(trigger)) {
      const used = this.freeUsed(fighter);
      menus.set(
        trigger,
        this.seat ? new SearchedMenu(fighter, used, this, this.seat) : new ListMenu(fighter, used, this),
      );
    }
    return menus.get(trigger) as ListMenu<F, P>;
  }

  /** Every play that the fighter has, on its own turn or out of it. */
  allPlays(fighter: F): Set<ListedPlay<F>> {
    return new Set([...this.menus(fighter).values()].flatMap(({ plays }) => plays));
  }

  question(question: Question): Decide {
    const { side, fighter, rule } = question;
    // From the setup, as it may be asked before everyone is mustered.
    const { setup, sides } = this.world;
    const force = setup.fighters.filter((entry) => entry.side === sides[side] && (fighter ?? entry.id) === entry.id);
    if (rule && force.every((each) => this.isBanned(each, rule))) return decline;
    const lists = force.map(
      ({ id }) => setup.battle?.tactics.find(({ fighters }) => fighters.includes(id))?.lines ?? [],
    );
    // A line of the scenario's own may say how the question is to go, and the usual answer then follows it.
    const isPlayers = (lines: readonly LineEntry[]) =>
      lines.length > 0 && lines.every(({ hints, best }) => hints || best);
    const habit = question.id && lists.every(isPlayers) ? answererOf(this.mind, question) : asUsual;
    const isSearched = (lines: readonly LineEntry[]) =>
      lines.some((line) => line.best && (line.list === BEST || line.rule === rule?.id));
    const searched =
      this.seat && !question.isMinor && lists.every(isSearched) ? searchedQuestion(question, this.seat) : asUsual;
    if (habit === asUsual && searched === asUsual) return asUsual;
    return (state, dice, usual, open, merit) =>
      this.world.isSupposing ? usual : searched(state, dice, habit(state, dice, usual, open, merit), open);
  }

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

  tracking(advance: Step): Step | undefined {
    const { seat } = this;
    return (
      seat &&
      ((state, dice) => {
        seat.player.prepare?.();
        seat.trail.begin(state, dice);
        advance(state, seat.trail);
      })
    );
  }

  compile(battle: BattleMachine<F>, scope: Scope, faults: Faults): Slot[] {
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

  private compileGoals({ entry }: BattleMachine<F>, scope: Scope, faults: Faults): Slot[] {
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

  private addLine(battle: BattleMachine<F>, list: TacticsEntry, index: number, scope: Scope, reads: Slot[]): void {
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
    for (const [actor, plays] of this.playsFor(battle, rule, list, entry, actors)) {
      const options: ListedPlay<F>[] = [];
      for (const [place, play] of plays.entries()) {
        const when = condition(actor, play);
        if (when.never) continue;
        const identity = this.seat ? JSON.stringify([rule.id, entry.options, place, !play.targets]) : '';
        options.push(new ListedPlay(rule, actor, play, when, play.free ? this.bitOf(actor, rule) : 0, entry, identity));
      }
      if (options.length === 0) continue;
      if (battle.entry.search?.watched === rule.id)
        for (const option of options)
          option.readings = readingsOf(battle, conditionScope(battle, scope, actor, option.play));
      notes.push(...options);
      if (this.seat) this.outcomes.push({ rule, actor, outcome: true });
      const line = new Line(options, rankingFor(battle, actor, entry.target));
      const triggers = rule.triggers ?? [OWN_TURN];
      if (!entry.hints) for (const trigger of triggers) this.reactions(actor, trigger).add(line, entry.best);
      else
        for (const trigger of triggers.includes(OWN_TURN) ? [OWN_TURN] : triggers)
          this.weigh(line, trigger, scope, reads);
    }
  }

  /** Hands a line to the player, as one of its options. */
  private weigh(line: Line<F>, trigger: string, scope: Scope, reads: Slot[]): void {
    const { mind } = this;
    const [{ actor, entry }] = line.plays;
    const rule = line.plays[0].rule as PlayableRule;
    const menu = this.reactions(actor, trigger);
    const hintsOf = ({ play }: ListedPlay<F>) =>
      (entry.hints ?? []).map((text) => {
        const { read, slots } = compileExpression(text, conditionScope(mind.battle, scope, actor, play));
        reads.push(...slots);
        return [text, read] as const;
      });
    // A move that is offered out of turn, as before the battle, answers nobody.
    const isOwn =
      trigger === OWN_TURN ||
      (rule.kind === 'action' && line.plays[0].end !== undefined && !rule.triggers?.includes(OWN_TURN));
    menu.judge ??= isOwn ? new ActionJudge(actor, mind) : new ReactionJudge(actor, mind);
    menu.judge.ways.push(new Way(line, !isOwn, mind.sheet, mind, hintsOf));
  }

  /** A list is shared, so a line is passed over by those who cannot use it. One that the rules forbid to all is refused. */
  private playsFor(
    battle: BattleMachine<F>,
    rule: PlayableRule,
    list: TacticsEntry,
    entry: LineEntry,
    actors: readonly F[],
  ) {
    const { world } = this;
    const { options, target, best = false } = entry;
    const refusals: Forbidden[] = [];
    const isWeighed = entry.hints !== undefined;
    const choosesTarget = target !== undefined || best || isWeighed;
    const compiled: (readonly [F, readonly Play<F>[]])[] = [];
    for (const actor of actors) {
      try {
        const knobs = world.knobs(rule, actor);
        const plays = playsOf({ world, battle, rule, actor, options, knobs, choosesTarget, isWeighed, ...UNSCRIPTED });
        const whole = (play: Play<F>) =>
          world.underWay && rule.kind === 'action'
            ? { ...play, perform: world.underWay.around(rule, actor, play.perform) }
            : play;
        if (plays.length > 0) compiled.push([actor, plays.map(whole)]);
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

  private bitOf(fighter: F, rule: Rule): number {
    const rules = this.freeRules(fighter);
    if (!rules.includes(rule) && rules.push(rule) > LIMITS.freeRules)
      throw new Misread(`${fighter.name} has more than the limit of ${LIMITS.freeRules} rules that cost nothing.`);
    return FIRST_FREE_BIT << rules.indexOf(rule);
  }
}

/** A line may come at any time, and nothing is logged of its parts. */
const UNSCRIPTED = { unmoved: () => false, part: (label: string) => new StepLog(NO_STEP, label) };

const asUsual: Decide = (_state, _dice, usual) => usual;
const decline: Decide = () => 0;
