import type { State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import { type Errand, errandOf } from '../../movement/errands.js';
import { type Battle, mobilityOf } from '../../rules/battle.js';
import type { Combatant } from '../../rules/combatant.js';
import type { Spot } from '../../table/spot.js';
import { Enemies } from './enemies.js';
import { CONTEXT, placesOf, valuesFor } from './features.js';
import { BAND, bandOf, capped, DIRECT, MOVING, type Threats } from './threats.js';

const C = placesOf(CONTEXT);
/** A shot that passes so near to a friend puts it at risk. */
const NEAR_MISS = 1;
/** As a level of cover. */
const OUT_OF_SIGHT = 3;

/** The numbers of one enemy in `Survey.rows`. */
const [X, Y, SLACK, SCALE, PRIZE, MIGHT, READY, BEST_GAP, ROW] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** What a fighter could do, and suffer, from one spot. */
export class Prospect {
  /** Its best attack; and the same with a move first. */
  shot = 0;
  reach = 0;
  /** From those yet to act, and from all. */
  danger = 0;
  exposure = 0;
  /** How far it is from its best range to anyone, and from the nearest enemy. */
  short = 0;
  gap = 0;
  cover = 0;
  /** To the nearest friend, in moves. */
  apart = 0;
  blocked = 0;
  /** To where the mission wants it. */
  errand = 0;
}

/** What the fighter who is to act sees of the table. It lasts until the next `look`. */
export class Survey<F extends Combatant<F>> {
  readonly context = valuesFor(CONTEXT);
  readonly here = new Prospect();
  readonly there = new Prospect();
  readonly enemies: Enemies<F>;
  /** The enemies on the table, the most tempting first. */
  readonly targets: F[] = [];
  /** The nearest who is still fighting, and the gap to the nearest of all. */
  nearest!: F;
  leastGap = 0;
  /** The enemy that a move would best bring within reach; failing that, the nearest with a load. */
  quarry!: F;
  /** By the fighter's index. */
  readonly gaps: Float64Array;
  /** How much more the actor can take. */
  stamina = 0;
  errand: Errand<F> | undefined = undefined;
  /** It could not reach its errand's goal before the battle ends. */
  isTooLate = false;
  /** It has nothing to hold, or to attack from where it stands, and waiting will not win. */
  mustPress = false;
  /** It is at an objective that its side does not hold, and cannot close and strike at once, so would never choose to close. */
  mustContest = false;
  /** It would have to, but for the attack that it should have from there. */
  countsOnAttack = false;
  private readonly lures: Float64Array;
  /** The enemies who are fighting, laid out flat, as each spot that is weighed goes through them all. */
  private readonly rows: Float64Array;
  private readonly fighting: F[] = [];
  private readonly given: Float64Array[] = [];
  private readonly taken: Float64Array[] = [];
  private rowCount = 0;
  private actor!: F;

  constructor(
    private readonly battle: Battle<F>,
    private readonly threats: Threats<F>,
  ) {
    const { length } = battle.world.fighters;
    this.enemies = new Enemies(battle, threats);
    this.gaps = new Float64Array(length);
    this.lures = new Float64Array(length);
    this.rows = new Float64Array(ROW * length);
  }

  look(state: State, actor: F, acted: number, followsUp: boolean, mayAttack: boolean): void {
    const { threats, battle, here, context, enemies } = this;
    const { mission } = battle;
    const { index, side, friends } = actor;
    const step = threats.step[index];
    this.actor = actor;
    this.stamina = threats.stamina(state, actor);
    enemies.look(state, actor);
    this.rank(state);
    const errand = mission && errandOf(actor);
    errand?.find(state);
    this.errand = errand?.hasGoal ? errand : undefined;
    this.weigh(state, actor.at, here);

    let force = threats.worth[index];
    for (let i = 0; i < friends.length; i++) {
      const f = friends[i].index;
      force += (friends[i].survivors(state) / threats.models[f]) * threats.worth[f];
    }
    const points = mission ? state[mission.points[side]] - state[mission.points[1 - side]] : 0;
    const movesLeft = 2 * (battle.entry.rounds - state[battle.round]) + (followsUp ? 2 : 1);
    this.isTooLate = here.errand > movesLeft + TOLERANCE;
    context[C.always] = 1;
    context[C.acted] = acted;
    context[C.close] = Number(here.gap <= 1 + TOLERANCE);
    context[C.shot] = here.shot;
    context[C.reach] = here.reach - here.shot;
    context[C.danger] = here.danger;
    context[C.hurt] = threats.hurt(state, actor);
    context[C.late] = state[battle.round] / battle.entry.rounds;
    context[C.lead] = (force - enemies.force) / (force + enemies.force) + points / (2 + Math.abs(points));
    context[C.far] = Math.min(1, here.short / (3 * step));
    context[C.brawler] = Number(threats.of[index][this.nearest.index].bestGap <= step + 2);
    context[C.holding] = Number(this.errand?.isHolding ?? false);
    context[C.last] = Number(!followsUp);
    context[C.errand] = Number(here.errand > TOLERANCE && !this.isTooLate);
    context[C.urgent] = this.isTooLate ? 0 : here.errand / movesLeft;
    context[C.laden] = mission ? state[mission.loads[index]] : 0;
    context[C.spare] = followsUp ? threats.of[index][this.targets[0].index].spent : 0;
    const isAhead =
      points === 0 ? force / threats.forces[side] > enemies.force / threats.forces[1 - side] + TOLERANCE : points > 0;
    const isStalled = !isAhead && context[C.holding] === 0 && actor.survivors(state) > 0 && this.isStalled(state);
    this.countsOnAttack = isStalled && mayAttack && here.shot > 0 && this.isInRange(index, true);
    this.mustPress = isStalled && !this.countsOnAttack;
    this.mustContest = this.mustPress && here.errand <= TOLERANCE && mobilityOf(actor).strike <= 1;
  }

  /** Whether waiting would get it nowhere. One that has acted, and could strike after its next move, may wait out of range. */
  private isStalled(state: State): boolean {
    const { here, context, errand, battle } = this;
    if (errand !== undefined || this.isInRange(this.actor.index, false)) return true;
    if (context[C.acted] + context[C.last] === 2 && here.reach > 0) return false;
    return state[battle.round] > 1 || Boolean(battle.mission?.objectives.length);
  }

  /** Whether it could attack an enemy, or else an enemy it, without a charge. */
  private isInRange(index: number, isOwn: boolean): boolean {
    const { of } = this.threats;
    for (let i = 0; i < this.rowCount; i++) {
      const e = this.fighting[i].index;
      if (bandOf(this.gaps[e]) <= (isOwn ? of[index][e] : of[e][index]).standingGap) return true;
    }
    return false;
  }

  /** Measures the gap to each enemy, and puts them in order. */
  private rank(state: State): void {
    const { threats, targets, gaps, lures, rows, actor } = this;
    const { foes, count, staminas, might, ready } = this.enemies;
    const { at, index } = actor;
    const { mission } = this.battle;
    const own = threats.of[index];
    const strength = actor.survivors(state) / threats.models[index];
    let [leastGap, least, mostReach, live] = [Infinity, Infinity, 0, 0];
    let carrier: F | undefined;
    for (let i = 0; i < count; i++) {
      const enemy = foes[i];
      const e = enemy.index;
      const gap = actor.gapTo(state, enemy);
      const isLaden = mission !== undefined && state[mission.loads[e]] === 1;
      const prize = might[e] === 0 ? 0 : threats.worth[e] * (isLaden ? 2 : 1);
      gaps[e] = gap;
      leastGap = Math.min(leastGap, gap);
      const { harms, returns, bestGap } = own[e];
      const band = BAND * bandOf(gap);
      lures[e] = Math.min(1, harms[band + DIRECT] / staminas[e]) * prize - gap / 1000;
      let place = i;
      for (; place > 0 && lures[targets[place - 1].index] < lures[e] - TOLERANCE / 1000; place--)
        targets[place] = targets[place - 1];
      targets[place] = enemy;
      const rank = might[e] === 0 ? gap + 1e6 : gap;
      if (rank < least - TOLERANCE) {
        least = rank;
        this.nearest = enemy;
      }
      if (might[e] === 0) continue;
      if (isLaden && !(carrier && gaps[carrier.index] <= gap + TOLERANCE)) carrier = enemy;
      const reach = Math.min(1, harms[band + MOVING] / staminas[e]) * prize;
      if (reach > mostReach + TOLERANCE) {
        mostReach = reach;
        this.quarry = enemy;
      }
      const row = ROW * live;
      rows[row + X] = enemy.at.x(state);
      rows[row + Y] = enemy.at.y(state);
      rows[row + SLACK] = at.apart(state, enemy.at) - gap;
      rows[row + SCALE] = strength / staminas[e];
      rows[row + PRIZE] = prize;
      rows[row + MIGHT] = might[e];
      rows[row + READY] = ready[e];
      rows[row + BEST_GAP] = bestGap;
      this.given[live] = harms;
      this.taken[live] = returns;
      this.fighting[live++] = enemy;
    }
    this.leastGap = leastGap;
    this.rowCount = live;
    if (mostReach === 0) this.quarry = carrier ?? this.nearest;
  }

  /** Works out the prospect from a spot. Terrain is looked at only for the enemies that matter most, which is quicker. */
  weigh(state: State, spot: Spot, into: Prospect): void {
    const { threats, rows, given, taken, actor } = this;
    const { terrain } = this.battle.world;
    const x = spot.x(state);
    const y = spot.y(state);
    let shot = 0;
    let reach = 0;
    let danger = 0;
    let exposure = 0;
    let worst = 0;
    let short = Infinity;
    let least = Infinity;
    let victim = -1;
    let menace = -1;
    for (let i = 0, row = 0; i < this.rowCount; i++, row += ROW) {
      const dx = rows[row + X] - x;
      const dy = rows[row + Y] - y;
      const gap = Math.max(0, Math.sqrt(dx * dx + dy * dy) - rows[row + SLACK]);
      const band = BAND * bandOf(gap);
      const direct = Math.min(1, given[i][band + DIRECT] * rows[row + SCALE]) * rows[row + PRIZE];
      const moving = Math.min(1, given[i][band + MOVING] * rows[row + SCALE]) * rows[row + PRIZE];
      const harm = taken[i][band + MOVING] * rows[row + MIGHT];
      if (direct > shot + TOLERANCE) {
        shot = direct;
        victim = gap > 2 ? i : -1;
      }
      if (harm > worst + TOLERANCE && gap > 2) {
        worst = harm;
        menace = i;
      }
      exposure += harm;
      danger += harm * rows[row + READY];
      if (moving > reach) reach = moving;
      if (gap - rows[row + BEST_GAP] < short) short = gap - rows[row + BEST_GAP];
      if (gap < least) least = gap;
    }
    const isBlind = victim >= 0 && terrain.blocksSight(state, spot, this.fighting[victim].at);
    const step = threats.step[actor.index];
    const worth = threats.worth[actor.index];
    into.shot = isBlind ? 0 : shot;
    into.reach = isBlind ? reach / 2 : reach;
    into.danger = capped(danger / this.stamina) * worth;
    into.exposure = capped(exposure / this.stamina) * worth;
    into.short = least === Infinity ? 0 : Math.max(isBlind ? step : 0, short);
    into.gap = least;
    into.cover = menace < 0 ? 0 : (this.coverFrom(state, this.fighting[menace], spot) / 2) * into.exposure;
    into.blocked = victim < 0 || isBlind ? 0 : this.friendsInLine(state, spot, this.fighting[victim]) * shot;
    const friend = actor.friendCrowd.nearest(state, spot);
    into.apart = friend ? Math.min(2, spot.gap(state, friend.at) / step) : 0;
    into.errand = this.errand ? this.errand.gapFrom(state, spot) / step : 0;
  }

  /** The friends who stand between a spot and the target. */
  friendsInLine(state: State, from: Spot, target: F): number {
    return this.actor.friendCrowd.countBetween(state, from, target.at, NEAR_MISS);
  }

  private coverFrom(state: State, { at }: F, spot: Spot): number {
    const { terrain } = this.battle.world;
    return terrain.blocksSight(state, at, spot) ? OUT_OF_SIGHT : terrain.cover(state, at, spot);
  }
}
