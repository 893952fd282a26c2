import type { Slot, State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import type { Dice } from '../../dice/dice.js';
import type { Menu } from '../rules/chooser.js';
import type { Bell } from '../rules/clock.js';
import type { Combatant } from '../rules/combatant.js';
import type { Mission } from '../rules/mission.js';
import type { Play } from '../rules/play.js';
import { Gates } from './gates.js';
import type { Judge } from './learned/judge.js';
import type { Line, ListedPlay } from './line.js';
import { ACTED, View, WENT_BACK, WENT_IN } from './view.js';

/** A menu whose choice is the first line of a list that can be used, or failing that the player's. */
export class ListMenu<F extends Combatant<F>, P extends Play<F> = Play<F>> implements Menu<F, P> {
  readonly lines: Line<F>[] = [];
  judge: Judge<F> | undefined = undefined;
  protected readonly view: View<F>;
  private readonly gates = new Gates<F>();
  private readonly endAction: Bell;
  private readonly mission: Mission<F> | undefined;
  private planned: ListedPlay<F> | undefined;

  constructor(
    protected readonly fighter: F,
    protected readonly freeUsed: Slot,
    /** Whoever has it set makes only that reaction, though it is in an estimate. */
    private readonly supposing: { readonly supposed: ListedPlay<F> | undefined },
  ) {
    this.view = new View(fighter);
    this.endAction = fighter.world.clock.endAction;
    this.mission = fighter.world.battle?.mission;
  }

  /** Where nobody searches, a line that is left to the search is never used. */
  add(line: Line<F>, isSearched = false): void {
    if (isSearched) return;
    this.lines.push(line);
    this.gates.add(line);
  }

  act(state: State, dice: Dice): boolean {
    this.plan(state);
    return this.perform(state, dice, this.planned, this.view.target);
  }

  plan(state: State): boolean {
    this.view.forAction(state[this.freeUsed]);
    this.planned = this.choose(state);
    return this.planned !== undefined && !this.planned.idles;
  }

  follow(state: State, dice: Dice): void {
    this.perform(state, dice, this.planned, this.view.target);
  }

  react(state: State, dice: Dice, other: F): P | undefined {
    if (this.isEmpty) return undefined;
    if (this.fighter.world.isSupposing) return this.reactAsSupposed(state, dice, other);
    if (!this.fighter.onTable(state)) return undefined;
    this.view.forReaction(other);
    return this.answer(state, dice, this.decide(state, dice), this.view.target);
  }

  close(state: State): void {
    state[this.freeUsed] = 0;
  }

  protected get isEmpty(): boolean {
    return this.lines.length === 0 && this.judge === undefined;
  }

  /** All that it might do. */
  get plays(): ListedPlay<F>[] {
    return [...this.lines, ...(this.judge?.ways.map(({ line }) => line) ?? [])].flatMap(({ plays }) => plays);
  }

  /** Where somebody searches, this may differ from the habit. */
  protected decide(state: State, _dice: Dice): ListedPlay<F> | undefined {
    return this.choose(state);
  }

  private reactAsSupposed(state: State, dice: Dice, other: F): P | undefined {
    const { supposed } = this.supposing;
    const isOwn = supposed && this.judge?.ways.some(({ line }) => line.plays.includes(supposed));
    return isOwn && supposed.suits(state, other) ? this.answer(state, dice, supposed, other) : undefined;
  }

  /** The player's reason, if the choice was the player's. It must be asked before anything changes. */
  private reasonFor(state: State, listed: ListedPlay<F> | undefined): string | undefined {
    const { judge, view } = this;
    if (!judge || this.fighter.world.isSupposing || !this.isPlayers(state, listed)) return undefined;
    return judge.explain(state, view);
  }

  protected isPlayers(_state: State, listed: ListedPlay<F> | undefined): boolean {
    return listed === undefined || listed.entry.hints !== undefined;
  }

  /** Gives whether anything was done. */
  protected perform(state: State, dice: Dice, listed: ListedPlay<F> | undefined, target: F): boolean {
    this.judge?.tell(state, listed, target);
    const reason = dice.story && this.reasonFor(state, listed);
    if (listed !== undefined) dice.note(listed);
    if (listed === undefined || listed.idles) {
      if (reason && state[this.freeUsed] === 0) dice.story?.say(reason);
      return false;
    }
    state[this.freeUsed] |=
      listed.freeBit | (this.judge && !listed.play.free && !listed.play.takesNoAction ? ACTED : 0);
    // The reason has just weighed other options, and a label may be of the last move that was worked out.
    if (reason) listed.suits(state, target);
    dice.story?.heading(`${this.fighter.name}: ${listed.describe(target, listed.play.labelAt?.(state, target))}`);
    if (reason) dice.story?.say(reason);
    if (this.judge) this.performNoting(state, dice, listed, target);
    else listed.perform(state, dice, target);
    this.endAction.ring(state, dice);
    this.mission?.afterAction(state, dice, this.fighter);
    return true;
  }

  /** Notes which way a move went, so that the player does not undo it. */
  private performNoting(state: State, dice: Dice, listed: ListedPlay<F>, target: F): void {
    const { fighter, freeUsed } = this;
    if (listed.end !== undefined || !listed.play.free) state[freeUsed] &= ~(WENT_IN | WENT_BACK);
    const before = fighter.at.apart(state, target.at);
    listed.perform(state, dice, target);
    const gained = listed.end === undefined ? 0 : before - fighter.at.apart(state, target.at);
    if (Math.abs(gained) > TOLERANCE) state[freeUsed] |= gained > 0 ? WENT_IN : WENT_BACK;
  }

  protected answer(state: State, dice: Dice, listed: ListedPlay<F> | undefined, target: F): P | undefined {
    this.judge?.tell(state, listed, target);
    if (listed === undefined) return undefined;
    const reason = dice.story && this.reasonFor(state, listed);
    if (reason) dice.story?.say(reason);
    dice.note(listed);
    listed.perform(state, dice, target);
    return listed.play as P;
  }

  protected choose(state: State): ListedPlay<F> | undefined {
    const { lines, gates, view } = this;
    for (let i = 0; ; i++) {
      i = gates.next(state, view, i);
      if (i < 0) return this.judge?.pick(state, view);
      const listed = lines[i].pick(state, view);
      if (listed !== undefined) return listed;
    }
  }
}
