import { once } from '../../core/once.js';
import { createState, type Slot, type State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import { TOLERANCE } from '../../core/units.js';
import type { Dice } from '../../dice/dice.js';
import { SweptDice } from '../../dice/swept.js';
import type { Point } from '../../language/fields.js';
import type { BattleRules, Harm } from './battle.js';
import type { Combatant, Part } from './combatant.js';
import type { Game } from './game.js';
import { heedsOf } from './heeds.js';
import type { World } from './world.js';

/** What an attack comes to on average. */
export interface Promised {
  /** In the game's own measure of it. */
  readonly harm: number;
  /** The chance that the target is then out of the fight. */
  readonly removal: number;
}

export interface EstimateSpec<F> {
  /** The real rule. `detail` is whatever whole number the estimate is asked with. */
  attack(state: State, dice: Dice, target: F, detail: number): void;
  /** The gaps past which the game's own rule changes, rising; the last is as far as it goes. Without them, every inch. */
  readonly ranges?: readonly number[];
  /** Whatever else in the state changes it, beside statuses and the target's health. */
  slots?(target: F): readonly Slot[];
  /** The target's cover from the terrain, if the attack does not judge that in the usual way. */
  cover?(state: State, target: F): number;
}

/** Off every table, so that no terrain and no bystander is near. */
const APART = 300_000;
const MOST_KEPT = 20_000;
const MOST_SHARED = 2000;
const COVERS = 4;

/** The answers for one situation, and the way to those that differ from it in one more slot. */
class Known {
  /** By detail, and then by gap and cover. */
  readonly answers: Promised[][] = [];
  /** Those of no detail, which are the usual kind. */
  readonly plain: Promised[] = [];
  private readonly differences: number[] = [];
  private readonly others: Known[] = [];

  with(difference: number): Known {
    const { differences } = this;
    for (let i = 0; i < differences.length; i++) if (differences[i] === difference) return this.others[i];
    differences.push(difference);
    return this.others[this.others.push(new Known()) - 1];
  }
}

/** What is known of one attack on one kind of target. It is worked out on the first pair of their kinds. */
interface Answers<F extends Combatant<F>> {
  readonly first: Estimate<F>;
  readonly target: F;
  readonly usual: Int32Array;
  known: Known;
  size: number;
}

/** One target, as an estimate sees it. */
interface Pair<F extends Combatant<F>> {
  readonly table: Answers<F>;
  /** Each slot, and then what it holds as a trial starts. Most still do, so a look-up steps only for those that differ. */
  readonly usual: readonly number[];
}

/** A house rule or a plug-in may look at anything, so less can be taken for granted. */
const hasOwnRules = ({ game }: World<Any>) => game.houseRules !== undefined || game.source !== undefined;

const sparesOf = once((_: World<Any>): { start: State; state: State; dice: SweptDice }[] => []);
const sharedIn = once((_: Game) => new Map<string, Known>());
const estimatesIn = once((_: World<Any>): Estimate<Any>[] => []);

/**
 * What one attack of one fighter promises, found by running the real rule on scratch state. So traits and house rules
 * count, and no game keeps a formula. The two stand alone at their gap, with their statuses, the target's health and its
 * cover, and nobody reacts. An answer depends on nothing else, so it is kept, and shared among like fighters.
 */
export class Estimate<F extends Combatant<F>> {
  private readonly pairs: Pair<F>[] = [];
  private readonly ranges: readonly number[];
  /** A house rule or a plug-in's trait may change at any gap. */
  private readonly isByInch: boolean;
  private readonly isSameAnywhere: boolean;
  private readonly hasCover: boolean;

  constructor(
    private readonly actor: F,
    /** Like fighters' attacks of one name must be alike. */
    private readonly name: () => string,
    private readonly spec: EstimateSpec<F>,
  ) {
    this.ranges = spec.ranges ?? [Infinity];
    const { game } = actor.world;
    this.isByInch = (spec.ranges === undefined && !game.sheet) || heedsOf(game).gap;
    this.isSameAnywhere = !this.isByInch && this.ranges.length === 1;
    this.hasCover = actor.world.terrain.shelters.length > 0;
    estimatesIn(actor.world).push(this);
  }

  /** From where they stand, or from as far as the attack goes if that is nearer. */
  of(state: State, target: F, detail = 0): Promised {
    const { actor } = this;
    const cover = this.hasCover
      ? (this.spec.cover?.(state, target) ?? actor.world.terrain.cover(state, actor.at, target.at))
      : 0;
    return this.at(state, target, this.isSameAnywhere ? 0 : actor.gapTo(state, target), cover, detail);
  }

  /** As if they stood at this gap, with this cover. */
  at(state: State, target: F, gap: number, cover = 0, detail = 0): Promised {
    const { table, usual } = this.pairs[target.index] ?? this.pairWith(target);
    const band = this.isSameAnywhere ? 0 : this.bandOf(gap);
    let known = table.known;
    for (let i = 0; i < usual.length; i += 2) {
      const value = state[usual[i]];
      if (value !== usual[i + 1]) known = known.with(value * usual.length + i);
    }
    const answers = detail === 0 ? known.plain : known.answers[detail];
    return answers?.[COVERS * band + cover] ?? this.learn(state, target, known, band, cover, detail);
  }

  private learn(state: State, target: F, known: Known, band: number, cover: number, detail: number): Promised {
    const { table } = this.pairs[target.index];
    const values = this.slotsWith(target).map((slot) => state[slot]);
    const answer = table.first.workOut(table.target, values, this.gapIn(band), cover, detail);
    known.answers[detail] ??= detail === 0 ? known.plain : [];
    known.answers[detail][COVERS * band + cover] = answer;
    if (++table.size === MOST_KEPT) [table.known, table.size] = [new Known(), 0];
    return answer;
  }

  /** A number that is the same for gaps at which the attack is. */
  private bandOf(gap: number): number {
    const { ranges } = this;
    let band = 0;
    while (band < ranges.length - 1 && gap > ranges[band] + TOLERANCE) band++;
    if (!this.isByInch) return band;
    // A whole number of inches is told apart from the gaps on either side of it.
    const inches = Math.min(gap, ranges[band]);
    return band + ranges.length * (Math.floor(inches + TOLERANCE) + Math.ceil(inches - TOLERANCE));
  }

  private gapIn(number: number): number {
    const { ranges } = this;
    const band = number % ranges.length;
    const [beyond, widest] = [ranges[band - 1] ?? -1, ranges[band]];
    if (!this.isByInch) return widest === Infinity ? Math.max(0, beyond) + 1 : widest;
    return Math.min(widest, Math.max(beyond + 0.001, Math.floor(number / ranges.length) / 2));
  }

  private pairWith(target: F): Pair<F> {
    const { world } = this.actor;
    const slots = this.slotsWith(target);
    const { firstEstimates, firstFighters, tables } = kindsIn(world);
    const first = firstEstimates.get(this) as Estimate<F>;
    const like = firstFighters[target.index] as F;
    const ofFirst = tables(first);
    ofFirst[like.index] ??= {
      first,
      target: like,
      usual: slots.map((slot) => world.start[slot]),
      known: this.sharedWith(target, slots) ?? new Known(),
      size: 0,
    };
    this.pairs[target.index] = {
      table: ofFirst[like.index],
      usual: [...slots].flatMap((slot, i) => [slot, ofFirst[like.index].usual[i]]),
    };
    return this.pairs[target.index];
  }

  /** In a game that is data, an attack that hangs on nothing but the two cards and their health is the same in every case. */
  private sharedWith(target: F, slots: Int32Array): Known | undefined {
    const { actor } = this;
    const { game, setup } = actor.world;
    const { who, others } = heedsOf(game);
    const isHealth = (slot: Slot) => actor.healthSlots.includes(slot) || target.healthSlots.includes(slot);
    if (!game.sheet || who || others || !slots.every(isHealth)) return undefined;
    const shared = sharedIn(game);
    const key = JSON.stringify([setup.rules, actor.cardKey, this.name(), target.cardKey, slots.length]);
    if (!shared.has(key)) {
      if (shared.size === MOST_SHARED) shared.clear();
      shared.set(key, new Known());
    }
    return shared.get(key);
  }

  private slotsWith(target: F): Int32Array {
    const { actor } = this;
    const { battle, reads } = actor.world;
    const round = battle && reads.includes(battle.round) ? [battle.round] : [];
    return Int32Array.from(
      new Set([
        ...bearing(actor, 'attacker'),
        ...bearing(target, 'target'),
        ...target.healthSlots,
        ...round,
        ...(this.spec.slots?.(target) ?? []),
      ]),
    );
  }

  private workOut(target: F, values: Int32Array, gap: number, cover: number, detail: number): Promised {
    const { actor, spec } = this;
    const { world } = actor;
    // An estimate may be asked for while another is worked out, so each takes its own from the spares.
    const spares = sparesOf(world);
    const scratch = spares.pop() ?? {
      start: createState(world.start.length),
      state: createState(world.start.length),
      dice: new SweptDice(),
    };
    const { start, state, dice } = scratch;
    start.set(world.start);
    for (const [i, slot] of this.slotsWith(target).entries()) start[slot] = values[i];
    standApart(start, actor, target, gap);

    const harmOf = harmTo(target)(actor);
    let [harm, removal] = [0, 0];
    world.suppose(cover, () =>
      dice.sweep(
        () => {
          state.set(start);
          spec.attack(state, dice, target, detail);
        },
        (chance) => {
          harm += chance * harmOf(state, start);
          if (!target.isFighting(state)) removal += chance;
        },
      ),
    );
    spares.push(scratch);
    // Attacks that are as good as each other must tie.
    return { harm: Math.round(harm * 1e6) / 1e6, removal: Math.round(removal * 1e6) / 1e6 };
  }

  static kind(estimate: Estimate<Any>, likenesses: readonly string[]): string {
    return `${likenesses[estimate.actor.index]} ${estimate.name()}`;
  }
}

/** Stands two fighters at a gap, far from everyone and everything else. The other is in the direction of `[ux, uy]`. */
export function standApart<F extends Combatant<F>>(
  state: State,
  one: F,
  other: F,
  gap: number,
  [ux, uy]: Point = [1, 0],
): void {
  const apart = gap + one.at.radius + other.at.radius;
  one.at.place(state, 0, APART);
  other.at.place(state, ux * apart, APART + uy * apart);
  // Units of several models are nearer than their own spots.
  const short = gap - one.gapTo(state, other);
  if (short > TOLERANCE) other.at.place(state, other.at.x(state) + ux * short, other.at.y(state) + uy * short);
}

/** The statuses that count for its part in an attack. A house rule may read any of them, its health, or a measure. */
function bearing({ statuses, healthSlots, slots, world, entry }: Combatant<Any>, as: Part): Slot[] {
  if (!hasOwnRules(world)) return statuses.flatMap(([, slot, part = as]) => (part === as ? slot : []));
  // In a game that is data, rules can know of a lone model's health only by reading it.
  const isUnseen = as === 'attacker' && world.game.sheet && (entry.keys.models ?? 1) === 1;
  return [
    ...statuses.map(([, slot]) => slot),
    ...(isUnseen ? [] : healthSlots),
    ...slots.filter((slot) => readIn(world).has(slot)),
  ];
}

const readIn = once(({ reads }: World<Any>) => new Set(reads));

const harmTo = once((victim: Combatant<Any>) =>
  once((attacker: Combatant<Any>): Harm => {
    const { harm, vigour } = victim.world.game.battle as BattleRules<Any>;
    const left = vigour(victim);
    return harm?.(attacker, victim) ?? ((now, before) => left(before) - (victim.onTable(now) ? left(now) : 0));
  }),
);

/** The first of each kind of fighter and of estimate, in an order that no trial can change. */
const kindsIn = once((world: World<Any>) => {
  const fighters: readonly Combatant<Any>[] = world.fighters;
  const likenesses = fighters.map((fighter) => {
    const { keys, rules, base, side } = fighter.entry;
    const weapons = fighter.weapons.map(({ id }) => id);
    if (heedsOf(world.game).who) return String(fighter.index);
    const slots = [fighter.statuses.map(([id]) => id), bearing(fighter, 'target').length];
    return JSON.stringify([side, base, keys, weapons, rules, slots]);
  });
  const byKind = new Map<string, Estimate<Any>>();
  const firstEstimates = new Map<Estimate<Any>, Estimate<Any>>();
  for (const estimate of estimatesIn(world)) {
    const kind = Estimate.kind(estimate, likenesses);
    if (!byKind.has(kind)) byKind.set(kind, estimate);
    firstEstimates.set(estimate, byKind.get(kind) as Estimate<Any>);
  }
  const firstFighters = likenesses.map((likeness) => fighters[likenesses.indexOf(likeness)]);
  return { firstEstimates, firstFighters, tables: once((_: Estimate<Any>): Answers<Any>[] => []) };
});
