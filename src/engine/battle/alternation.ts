import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Battle } from '../rules/battle.js';
import { NOBODY } from '../rules/battle.js';
import type { Decide, Menu, Picker } from '../rules/chooser.js';
import type { Bell } from '../rules/clock.js';
import type { Combatant } from '../rules/combatant.js';

/** A game's part in an alternation. */
export interface Activations<F> {
  /** Whether it can be picked now. Each activation must bring it nearer to false, or the round would never end. */
  canActivate(this: void, state: State, fighter: F): boolean;
  /** Such a fighter is picked only when no other can be. */
  hangsBack?(state: State, fighter: F): boolean;
  /** Called before a side picks its fighter. */
  beforePick?(state: State, dice: Dice, side: number): void;
  begin?(state: State, dice: Dice, fighter: F): void;
  /** Whether it may have anything left to do. */
  canAct(state: State, fighter: F): boolean;
  /** Also called if it has left the table. It may give the fighter who must activate next. */
  end(state: State, dice: Dice, fighter: F): F | undefined;
  /** Called each time that a side has nobody to activate. */
  passes?(state: State, side: number): void;
}

interface Actor<F extends Combatant<F>> {
  readonly fighter: F;
  /** In its force. */
  readonly place: number;
  readonly menu: Menu<F>;
  readonly start: Bell;
  readonly end: Bell;
}

/** Sides take turns to activate one fighter, until neither has any left. */
export class Alternation<F extends Combatant<F>> {
  /** The index of the fighter who is activating, or `NOBODY`. */
  readonly active: Slot;
  /** The side whose turn it is. Set it to say who starts. */
  readonly side: Slot;
  private readonly pickers: Picker<F>[];
  /** A search may pick another. */
  private readonly picks: Decide[];
  /** By the fighter's index, during one pick: it has been found to hang back. */
  private readonly passedOver: Uint8Array;
  /** By the fighter's index. */
  private readonly actors: readonly Actor<F>[];

  constructor(
    private readonly battle: Battle<F>,
    private readonly game: Activations<F>,
  ) {
    const { layout, chooser, clock, fighters } = battle.world;
    this.active = layout.slot(NOBODY);
    this.side = layout.slot();
    this.actors = fighters.map((fighter) => ({
      fighter,
      place: battle.forces[fighter.side].indexOf(fighter),
      menu: chooser.actions(fighter),
      start: clock.startActivation(fighter),
      end: clock.endActivation(fighter),
    }));
    battle.endActivation = (state, dice) => {
      if (state[this.active] !== NOBODY) this.handOver(state, dice, this.actors[state[this.active]]);
    };
    battle.isToAct = game.canActivate;
    this.passedOver = new Uint8Array(fighters.length);
    this.pickers = battle.forces.map((force) => chooser.picker(force));
    this.picks = battle.forces.map((force, side) =>
      chooser.question({
        side,
        name: 'who activates',
        options: force.map(({ name }) => name),
        allows: (state, option) => game.canActivate(state, force[option]),
      }),
    );
  }

  /** A phase: each run is one action, or the change from one activation to the next. */
  readonly play = (state: State, dice: Dice): boolean => {
    const index = state[this.active];
    if (index !== NOBODY) {
      const actor = this.actors[index];
      if (actor.fighter.onTable(state) && this.game.canAct(state, actor.fighter) && actor.menu.act(state, dice))
        return true;
      const next = this.handOver(state, dice, actor);
      if (this.battle.isDecided(state)) return false;
      if (next !== undefined) return this.activate(state, dice, this.actors[next.index]);
    }
    return this.activateNext(state, dice);
  };

  private handOver(state: State, dice: Dice, { fighter, menu, end }: Actor<F>): F | undefined {
    menu.close(state);
    const next = this.game.end(state, dice, fighter);
    end.ring(state, dice);
    state[this.active] = NOBODY;
    state[this.side] = 1 - fighter.side;
    return next;
  }

  private activateNext(state: State, dice: Dice): boolean {
    for (let tries = 0, side = state[this.side]; tries < 2; tries++, side = 1 - side) {
      if (this.picksOne(state, dice, side)) return true;
      this.game.passes?.(state, side);
    }
    state[this.side] = 0;
    return false;
  }

  private picksOne(state: State, dice: Dice, side: number): boolean {
    const force = this.battle.forces[side];
    const { game } = this;
    if (game.beforePick) {
      if (!force.some((fighter) => game.canActivate(state, fighter))) return false;
      game.beforePick(state, dice, side);
    }
    const usual = this.usualPick(state, side);
    if (usual === undefined) return false;
    const place = this.picks[side](state, dice, this.actors[usual.index].place);
    return this.activate(state, dice, this.actors[force[place].index]);
  }

  private activate(state: State, dice: Dice, { fighter, start }: Actor<F>): boolean {
    state[this.active] = fighter.index;
    state[this.side] = fighter.side;
    dice.story?.activation(fighter.name);
    start.ring(state, dice);
    this.game.begin?.(state, dice, fighter);
    return true;
  }

  private usualPick(state: State, side: number): F | undefined {
    const { game, passedOver } = this;
    const first = this.pickers[side](state, game.canActivate);
    if (first === undefined || !game.hangsBack?.(state, first)) return first;
    passedOver.fill(0);
    for (let next: F | undefined = first; ; ) {
      passedOver[next.index] = 1;
      next = this.pickers[side](state, this.isLeft);
      if (next === undefined) return first;
      if (!game.hangsBack(state, next)) return next;
    }
  }

  private readonly isLeft = (state: State, fighter: F): boolean =>
    this.passedOver[fighter.index] === 0 && this.game.canActivate(state, fighter);
}
