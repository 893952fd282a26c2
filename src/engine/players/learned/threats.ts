import { createState, type State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import { SweptDice } from '../../../dice/swept.js';
import type { Point } from '../../../language/fields.js';
import { type Battle, mobilityOf } from '../../rules/battle.js';
import type { Combatant } from '../../rules/combatant.js';
import { standApart } from '../../rules/estimate.js';
import { isAction } from '../../rules/rule.js';
import type { ListedPlay } from '../line.js';

/** Attacks are tried at these gaps, and between two of them wherever their answers differ. */
const GAPS = [0, 1, 3, 6, 12, 18, 24, 36, 48];
const WIDEST = 49;
/** What is left of its attacks when it must move first, if it could otherwise have made two. */
const AFTER_A_MOVE = 0.5;

/** The place in a row of `Threat` for a gap. */
export function bandOf(gap: number): number {
  return gap >= WIDEST ? WIDEST : Math.ceil(gap - TOLERANCE) | 0;
}

/** Many small harms add up, but nobody falls twice. */
export const capped = (share: number): number => (2 * share) / (1 + share);

/** The numbers for one gap in a row of `Threat`, and where each is. */
export const BAND = 2;
export const [DIRECT, MOVING] = [0, 1];

/** What one kind of fighter could do to another, as the two start. */
export class Threat {
  /** By gap, its harm with one attack from where it stands; and with a move first, if that is more. */
  readonly harms = new Float64Array(BAND * (WIDEST + 1));
  /** The same for the other, against it. */
  returns = this.harms;
  peak = 0;
  /** The widest gap at which it is nearly at its best. */
  bestGap = 0;
  /** The widest at which it can do any harm without charging; -1 if there is none. */
  standingGap = -1;
  /** The chance that its best attack cannot be made again at once, whatever it has left to spend. */
  spent = 0;

  direct(gap: number): number {
    return this.harms[BAND * bandOf(gap) + DIRECT];
  }

  moving(gap: number): number {
    return this.harms[BAND * bandOf(gap) + MOVING];
  }
}

/** What everyone could do to everyone, by the real rules, and so what each is worth. It never changes in a battle. */
export class Threats<F extends Combatant<F>> {
  /** By the attacker's index, and then the victim's. */
  readonly of: readonly (readonly Threat[])[];
  /** These are by the fighter's index. An ordinary fighter is worth 1. */
  readonly worth: Float64Array;
  /** By side, the worth of all its fighters. */
  readonly forces: readonly number[];
  /** The length of one move. */
  readonly step: Float64Array;
  readonly models: Float64Array;
  /** The mission is won by removing it. */
  readonly isPrize: readonly boolean[];
  private readonly vigours: readonly ((state: State) => number)[];
  /** The harm that it can take at the start, and the same for each point of its vigour. */
  private readonly whole: Float64Array;
  private readonly perVigour: Float64Array;
  private readonly scratch: State;

  constructor(
    private readonly battle: Battle<F>,
    private readonly attacksOf: (fighter: F) => readonly ListedPlay<F>[],
  ) {
    const { fighters, start } = battle.world;
    const { harmIsShare, vigour } = battle.rules;
    this.scratch = createState(start.length);
    this.vigours = fighters.map(vigour);
    const full = Float64Array.from(this.vigours, (read) => Math.max(TOLERANCE, read(start)));
    this.whole = full.map((each) => (harmIsShare ? 1 : each));
    this.perVigour = full.map((each, index) => this.whole[index] / each);
    this.models = Float64Array.from(fighters, (each) => each.survivors(start) || 1);
    this.step = Float64Array.from(fighters.map(mobilityOf), ({ round, strike }) =>
      Math.max(1, Math.min(round / 2, strike)),
    );
    const kinds = fighters.map((each) => `${each.cardKey} ${attacksOf(each).map(({ rule }) => rule.id)}`);
    const known = new Map<string, Threat>();
    const none = new Threat();
    this.of = fighters.map((attacker) =>
      fighters.map((victim) => {
        if (attacker.side === victim.side) return none;
        const key = `${attacker.side} ${kinds[attacker.index]}\n${kinds[victim.index]}`;
        if (!known.has(key)) known.set(key, this.workOut(attacker, victim));
        return known.get(key) as Threat;
      }),
    );
    for (const [index, row] of this.of.entries())
      for (const [other, threat] of row.entries()) threat.returns = this.of[other][index].harms;
    const raw = fighters.map((each) => this.worthOf(each));
    const mean = raw.reduce((sum, each) => sum + each) / raw.length;
    const { mission } = battle;
    this.isPrize = fighters.map(({ id }) =>
      Boolean(mission?.scoresBy.has('enemy-leader') && mission.entry.leaders.includes(id)),
    );
    this.worth = Float64Array.from(
      fighters,
      (each) => Math.max(0.3, Math.min(3, raw[each.index] / mean)) * (this.isPrize[each.index] ? 3 : 1),
    );
    this.forces = battle.forces.map((force) => force.reduce((sum, { index }) => sum + this.worth[index], 0));
  }

  /** How much more harm it can take. */
  stamina(state: State, { index }: F): number {
    return Math.max(this.vigours[index](state) * this.perVigour[index], this.whole[index] / 10);
  }

  /** How much of what a fighter can still take is in the harm that a play now promises: from 0 to 1. */
  shareOf(state: State, harm: number, victim: F): number {
    return Math.max(0, Math.min(1, this.battle.rules.harmIsShare ? harm : harm / this.stamina(state, victim)));
  }

  fullStamina({ index }: F): number {
    return this.whole[index];
  }

  /** From 0 to 1. */
  hurt(state: State, fighter: F): number {
    return Math.max(0, 1 - this.stamina(state, fighter) / this.whole[fighter.index]);
  }

  /** The most harm that any of its attacks would do from where the two stand, whatever it would cost. */
  bestAttack(state: State, attacker: F, victim: F): number {
    return this.bestPlay(state, attacker, victim)?.promise?.(state, victim) ?? 0;
  }

  bestPlay(state: State, attacker: F, victim: F, mayCharge = true): ListedPlay<F> | undefined {
    let [best, most]: [ListedPlay<F> | undefined, number] = [undefined, 0];
    const gap = attacker.gapTo(state, victim);
    for (const listed of this.attacksOf(attacker)) {
      if (gap <= listed.clearOf || listed.play.unfit?.(state) !== undefined) continue;
      if (!mayCharge && isAction(listed.rule) && listed.rule.moves?.(listed.entry.options)) continue;
      const { unable, barred, allows } = listed.play.unpaid ?? listed.play;
      if (!attacker.isWithin(state, victim, listed.reach) || (unable?.(state) ?? barred?.(state, victim)) !== undefined)
        continue;
      const harm = (allows?.(state, victim) ?? true) ? (listed.promise?.(state, victim) ?? 0) : 0;
      if (harm > most) [best, most] = [listed, harm];
    }
    return best;
  }

  private workOut(attacker: F, victim: F): Threat {
    const { world } = this.battle;
    const { scratch } = this;
    const threat = new Threat();
    const direct = new Float64Array(WIDEST + 1);
    // A unit's formation is turned with the table, so it must meet its enemy the way that it faces.
    const isUnits = this.models[attacker.index] > 1 || this.models[victim.index] > 1;
    const heading = isUnits ? this.headingOf(attacker.side) : undefined;
    const stand = (gap: number) => {
      scratch.set(world.start);
      standApart(scratch, attacker, victim, gap, heading);
    };
    const stands: boolean[] = [];
    const tryAt = (gap: number) => {
      stand(gap);
      direct[gap] = this.bestAttack(scratch, attacker, victim);
      stands[gap] = this.bestPlay(scratch, attacker, victim, false) !== undefined;
    };
    const fill = (from: number, to: number): void => {
      if (direct[from] === direct[to] && stands[from] === stands[to]) direct.fill(direct[to], from, to);
      else if (to - from > 1) {
        const middle = (from + to) >> 1;
        tryAt(middle);
        fill(from, middle);
        fill(middle, to);
      }
    };
    world.suppose(0, () => {
      for (const [place, gap] of GAPS.entries()) {
        tryAt(gap);
        if (place > 0) fill(GAPS[place - 1], gap);
      }
    });
    threat.standingGap = stands.lastIndexOf(true);
    threat.peak = Math.max(...direct);
    threat.bestGap = threat.peak > 0 ? direct.findLastIndex((harm) => harm >= 0.9 * threat.peak) : 0;
    world.suppose(0, () => {
      stand(threat.bestGap);
      threat.spent = this.chanceSpent(scratch, attacker, victim);
    });
    const afterAMove = AFTER_A_MOVE + (1 - AFTER_A_MOVE) * threat.spent;
    for (let gap = 0; gap <= WIDEST; gap++) {
      const nearest = Math.max(0, Math.ceil(gap - this.step[attacker.index] - TOLERANCE));
      const moving = Math.max(direct[gap], afterAMove * Math.max(...direct.subarray(nearest, gap + 1)));
      threat.harms.set([direct[gap], moving], BAND * gap);
    }
    return threat;
  }

  private chanceSpent(start: State, attacker: F, victim: F): number {
    const best = this.bestPlay(start, attacker, victim)?.play;
    if (!best) return 0;
    const { perform, unable, ready } = best.unpaid ?? best;
    const [state, dice] = [createState(start.length), new SweptDice()];
    let spent = 0;
    dice.sweep(
      () => {
        state.set(start);
        perform(state, dice, victim);
      },
      (chance) => {
        if (unable?.(state) !== undefined || ready?.(state) === false) spent += chance;
      },
    );
    return Math.round(spent * 100) / 100;
  }

  /** Along the table or across it, whichever is more nearly towards the other side at the start. */
  private headingOf(side: number): Point {
    const middle = (force: readonly F[], axis: number) =>
      force.reduce((sum, { entry }) => sum + entry.at[axis], 0) / force.length;
    const { forces } = this.battle;
    const [dx, dy] = [0, 1].map((axis) => middle(forces[1 - side], axis) - middle(forces[side], axis));
    return Math.abs(dx) >= Math.abs(dy) ? [dx < 0 ? -1 : 1, 0] : [0, Math.sign(dy)];
  }

  /** Lanchester's measure: the root of how hard it hits times how long it lasts. */
  private worthOf(fighter: F): number {
    const { index, enemies } = fighter;
    const rate = ({ peak, spent }: Threat) => peak * (1 - spent / 3);
    let [deals, takes] = [0.02 * enemies.length, 0.02 * enemies.length];
    for (const enemy of enemies) {
      deals += Math.min(1, rate(this.of[index][enemy.index]) / this.whole[enemy.index]);
      takes += Math.min(1, rate(this.of[enemy.index][index]) / this.whole[index]);
    }
    return Math.sqrt(deals / takes);
  }
}
