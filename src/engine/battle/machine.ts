import { Forbidden } from '../../core/errors.js';
import { counted } from '../../core/printed.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice, Step } from '../../dice/dice.js';
import { passRoll } from '../../dice/roll.js';
import type { Scope } from '../../language/expression.js';
import type { Faults } from '../../language/faults.js';
import type { Battle } from '../rules/battle.js';
import { type BattleRules, NOBODY, type Phase, type Turns } from '../rules/battle.js';
import type { Bell } from '../rules/clock.js';
import type { Combatant } from '../rules/combatant.js';
import { USUAL_MISSION_RULES } from '../rules/mission.js';
import type { BattleEntry } from '../rules/setup.js';
import type { Loop, Program, Stage } from '../rules/stage.js';
import type { World } from '../rules/world.js';
import { PlayedMission } from './mission.js';
import { BattleRecord } from './record.js';

const OVER = -1;

/** What the machine needs of those who play. */
export interface BattlePlayers<F extends Combatant<F>> {
  /** Fills the menus from the tactics, and gives the slots that their conditions read. */
  compile(battle: BattleMachine<F>, scope: Scope, faults: Faults): Slot[];
  /** If somebody searches: the step from one position to the next, with its rolls followed. */
  tracking(advance: Step): Step | undefined;
}

/**
 * The machine that fights every game's battles. The game gives it phases; it keeps its place among them in the state,
 * so its stages carry on from any position between two runs of a phase.
 */
export class BattleMachine<F extends Combatant<F>> implements Battle<F> {
  readonly mission: PlayedMission<F> | undefined;
  readonly round: Slot;
  readonly winner: Slot;
  readonly cutOff: Slot;
  readonly record: BattleRecord<F> = new BattleRecord<F>();
  readonly forces: F[][] = [[], []];
  /** The place of the phase that is due. */
  readonly phase: Slot;
  endActivation: Step | undefined;
  isToAct = (_state: State, _fighter: F): boolean => true;
  private readonly coin;
  private turns!: Turns;
  private phases: readonly Phase[] = [];
  /** The place of the one that opens a round. */
  private firstPhase = 0;
  /** For each side, who was last found fighting. It is only where a search starts, so it need not be in the state. */
  private readonly lastSeen: F[] = [];

  constructor(
    readonly world: World<F>,
    readonly entry: BattleEntry,
    readonly rules: BattleRules<F>,
  ) {
    const { layout, sides } = world;
    this.round = layout.slot();
    this.winner = layout.slot(NOBODY);
    this.cutOff = layout.slot();
    this.phase = layout.slot();
    const { mission } = world.setup;
    this.mission = mission && new PlayedMission<F>(world, mission, rules.missions ?? USUAL_MISSION_RULES);
    this.coin = passRoll({
      name: 'roll-off',
      sides: 2,
      needs: undefined,
      outcomes: [`side ${sides[0]}`, `side ${sides[1]}`],
    });
  }

  get startIsGiven(): boolean {
    return this.entry.first !== undefined;
  }

  givenStart(dice: Dice): number {
    const { first } = this.entry;
    return typeof first === 'number' ? first : this.rollOff(dice);
  }

  rollOff(dice: Dice): number {
    return dice.outcome(this.coin, 2);
  }

  sideName(side: number): string {
    return `Side ${this.world.sides[side]}`;
  }

  isDecided(state: State): boolean {
    const { lastSeen } = this;
    if (lastSeen[0].isFighting(state) && lastSeen[1].isFighting(state)) return false;
    return !this.anyFighting(state, 0) || !this.anyFighting(state, 1);
  }

  lostLess(state: State, lost: (state: State, fighter: F) => number): number {
    let lead = 0;
    for (const fighter of this.world.fighters) lead += (fighter.side === 0 ? -1 : 1) * lost(state, fighter);
    return Math.abs(lead) < 1e-9 ? NOBODY : lead > 0 ? 0 : 1;
  }

  compile(players: BattlePlayers<F>, scope: Scope, faults: Faults): Program {
    const { world } = this;
    const turns = faults.attempt(this.entry.path, () => {
      if (world.sides.length !== 2)
        throw new Forbidden(`A battle needs two sides, and this has ${world.sides.length}.`);
      for (const fighter of world.fighters) this.forces[fighter.side].push(fighter);
      this.lastSeen.push(this.forces[0][0], this.forces[1][0]);
      return this.rules.turns(this);
    });
    if (!turns) return { stages: [], logs: [], reads: [] };
    this.turns = turns;
    this.record.enlist(world.fighters, this.mission ? world.sides : []);
    const reads = [...(this.mission?.compile(this, scope, faults) ?? []), ...players.compile(this, scope, faults)];
    faults.attempt([], () => world.finishRules());

    const { opening = [], round } = turns;
    const rung = (bell: Bell) => (bell.heard ? [bell.sound] : []);
    const phases = [
      ...opening,
      this.openRound,
      ...rung(world.clock.startRound),
      ...round,
      ...rung(world.clock.endRound),
    ];
    this.phases = phases;
    this.firstPhase = opening.length;
    const tracked = players.tracking((state, dice) => this.advance(state, dice));
    const close: Step = (state, dice) => this.closeRound(state, dice);
    const steps = [...phases.map((phase, index) => this.stepOf(phase, index)), close];
    const stages = steps.map((step, index) => this.whileAt(index, tracked ?? step));
    const rounds: Loop = {
      times: Infinity,
      until: (state) => state[this.phase] === OVER,
      stages: stages.slice(opening.length),
      straight: (state, dice) => {
        if (tracked) while (!this.isOver(state)) tracked(state, dice);
        else while (!this.isOver(state)) this.advance(state, dice);
      },
    };
    return { stages: [...stages.slice(0, opening.length), rounds], logs: [], reads };
  }

  isOver(state: State): boolean {
    return state[this.phase] === OVER;
  }

  /** Goes from one whole position to the next: one run of the phase that is due. */
  advance(state: State, dice: Dice): void {
    const index = state[this.phase];
    if (index === this.phases.length) this.closeRound(state, dice);
    else this.moveOn(state, dice, index, this.phases[index](state, dice));
  }

  private readonly openRound: Phase = (state, dice) => {
    state[this.round]++;
    dice.story?.heading(`Round ${state[this.round]}`);
    if (dice.story && state[this.round] === 1 && this.mission?.briefing) dice.story.say(this.mission.briefing);
  };

  private stepOf(phase: Phase, index: number): Step {
    return (state, dice) => this.moveOn(state, dice, index, phase(state, dice));
  }

  private moveOn(state: State, dice: Dice, index: number, again: ReturnType<Phase>): void {
    if (this.isDecided(state)) {
      // What is due at the end of the deciding activation may still change the result, or undo it.
      this.endActivation?.(state, dice);
      if (this.isDecided(state)) {
        this.finish(state, dice);
        return;
      }
    }
    if (again !== true) state[this.phase] = index + 1;
  }

  private whileAt(index: number, step: Step): Stage {
    const { phase } = this;
    return { times: Infinity, until: (state) => state[phase] !== index, stages: [step] };
  }

  private closeRound(state: State, dice: Dice): void {
    this.mission?.endRound(state, dice, this);
    if (state[this.round] >= this.entry.rounds) {
      state[this.cutOff] = 1;
      this.finish(state, dice);
      return;
    }
    this.record.noteStanding(state, dice, state[this.round], false);
    dice.story?.picture(`After round ${state[this.round]}`);
    state[this.phase] = this.firstPhase;
  }

  private finish(state: State, dice: Dice): void {
    const { mission } = this;
    const ahead = mission?.finish(state, dice, this) ?? NOBODY;
    const winner = ahead !== NOBODY || mission?.entry.ties === 'draw' ? ahead : this.verdict(state);
    state[this.winner] = winner;
    state[this.phase] = OVER;
    dice.story?.heading(this.tellEnd(state, winner));
    this.turns.aftermath?.(state, dice, winner);
    this.record.noteStanding(state, dice, state[this.round], true);
  }

  private verdict(state: State): number {
    const second = this.anyFighting(state, 1);
    return this.anyFighting(state, 0) === second ? this.turns.verdict(state) : Number(second);
  }

  private anyFighting(state: State, side: number): boolean {
    const force = this.forces[side];
    for (let i = force.length - 1; i >= 0; i--) {
      if (!force[i].isFighting(state)) continue;
      this.lastSeen[side] = force[i];
      return true;
    }
    return false;
  }

  private tellEnd(state: State, winner: number): string {
    const when = state[this.cutOff]
      ? `at the limit of ${counted(state[this.round], 'round')}`
      : `in round ${state[this.round]}`;
    const points = this.mission?.points.map((slot) => state[slot]).sort((a, b) => b - a);
    const level = points?.[0] === points?.[1] && winner !== NOBODY ? ', having lost less' : '';
    const score = points ? `, with victory points of ${points.join(' to ')}${level}` : '';
    return `${winner === NOBODY ? 'The battle is drawn' : `${this.sideName(winner)} wins`} ${when}${score}`;
  }
}
