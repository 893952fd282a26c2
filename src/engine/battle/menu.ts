import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Combatant } from '../combatant.js';
import type { Line, Option } from './line.js';
import type { Play } from './play.js';
import { View } from './view.js';

/** What one fighter may do at one kind of moment: on its own turn, or in answer to a trigger. */
export class Menu<F extends Combatant<F>, P extends Play<F> = Play<F>> {
  readonly lines: Line<F>[] = [];
  private readonly view: View<F>;

  constructor(
    private readonly fighter: F,
    private readonly freeUsed: Slot,
  ) {
    this.view = new View(fighter);
  }

  add(line: Line<F>): void {
    this.lines.push(line);
  }

  /** Chooses an action and does it. Gives false if there is none to take. */
  act(state: State, dice: Dice): boolean {
    const { fighter, view } = this;
    view.forAction(state[this.freeUsed]);
    const option = this.choose(state, dice);
    if (option === undefined) return false;
    const { target } = view;
    state[this.freeUsed] |= option.freeBit;
    dice.story?.heading(`${fighter.name}: ${option.describe(target)}`);
    option.perform(state, dice, target);
    return true;
  }

  /** Whether its list has an action for it now. */
  wouldAct(state: State): boolean {
    const { lines, view } = this;
    view.forAction(state[this.freeUsed]);
    for (let i = 0; i < lines.length; i++) if (lines[i].pick(state, view) !== undefined) return true;
    return false;
  }

  /** Chooses a reaction to what `other` does, and makes it. Gives the play, for whatever else it does later. */
  react(state: State, dice: Dice, other: F): P | undefined {
    if (this.lines.length === 0 || !this.fighter.onTable(state)) return undefined;
    const { view } = this;
    view.forReaction(other);
    const option = this.choose(state, dice);
    option?.perform(state, dice, view.target);
    return option?.play as P | undefined;
  }

  /** Ends an activation: the free actions can be used again. */
  close(state: State): void {
    state[this.freeUsed] = 0;
  }

  private choose(state: State, dice: Dice): Option<F> | undefined {
    const { lines } = this;
    for (let i = 0; i < lines.length; i++) {
      const option = lines[i].pick(state, this.view);
      if (option === undefined) continue;
      dice.note(option);
      return option;
    }
    return undefined;
  }
}
