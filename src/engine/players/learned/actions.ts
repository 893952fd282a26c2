import type { State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import { ERRANDS } from '../../movement/errands.js';
import type { Combatant } from '../../rules/combatant.js';
import type { Spot } from '../../table/spot.js';
import { ACTED, type View, WENT_BACK, WENT_IN } from '../view.js';
import { AID, ATTACK, CONTEXT, ERRAND, MOVE, placesOf, RECOVERY, RESOLVE, valuesFor } from './features.js';
import { Judge } from './judge.js';
import type { Mind } from './mind.js';
import type { Way, WeighedPlay } from './way.js';

const [C, A, M, E, H] = [placesOf(CONTEXT), placesOf(ATTACK), placesOf(MOVE), placesOf(ERRAND), placesOf(AID)];
/** An attack is weighed against so many of the targets that it could be made at, the most tempting first. */
const TARGETS_WEIGHED = 3;
/** An attack that reaches no more than this beyond a move is a blow, and no shot. */
const BLOW_REACH = 6 + 2 * TOLERANCE;

/** What a fighter does on its own turn. Doing nothing scores 0. */
export class ActionJudge<F extends Combatant<F>> extends Judge<F> {
  private readonly attack: number;
  private readonly aid: number;
  private readonly resolve: number;
  private readonly recovery: number;
  /** For a move that an attack could follow, and for any other. */
  private readonly moves: readonly number[];
  /** By the kind of errand. */
  private readonly errands: readonly number[];
  private readonly followsUp: ((state: State) => boolean) | undefined;
  private readonly attackValues = valuesFor(ATTACK);
  private readonly moveValues = valuesFor(MOVE);
  /** The plays that lead up to another, and so wait until the rest have been weighed; and their ways. */
  private readonly preludes: WeighedPlay<F>[] = [];
  private readonly preludeWays: Way<F>[] = [];
  /** What the fighter has done in this activation, during one choice. */
  private done = 0;
  private hasAttack = false;
  /** The best target of the rule that was last weighed, for its other ways. */
  private favourite: F | undefined = undefined;
  private favouriteScore = 0;

  constructor(fighter: F, mind: Mind<F>) {
    super(fighter, mind, 'action');
    const { sheet } = mind;
    this.attack = sheet.group('attack', ATTACK);
    this.aid = sheet.group('help a friend', AID);
    this.resolve = sheet.fixed(RESOLVE);
    this.recovery = sheet.fixed(RECOVERY);
    this.moves = [sheet.group('first move', MOVE), sheet.group('last move', MOVE)];
    this.errands = ERRANDS.map((kind) => sheet.group(`errand to ${kind}`, ERRAND));
    this.followsUp = mind.battle.rules.followsUp?.(fighter);
  }

  protected weighAll(state: State, view: View<F>, isTold: boolean): boolean {
    const { survey } = this.mind;
    if (!this.weighEach(state, view, isTold, true)) return false;
    // What it could do at the start of the battle may be closed to it now, as when it lies prone.
    if (this.hasAttack || this.done & ACTED || !survey.countsOnAttack) return true;
    return this.weighEach(state, view, isTold, false);
  }

  private weighEach(state: State, view: View<F>, isTold: boolean, mayAttack: boolean): boolean {
    this.hasAttack = false;
    const { ways, fighter, mind } = this;
    const { sheet, survey } = mind;
    let hasLooked = false;
    let waiting = 0;
    for (let w = 0; w < ways.length; w++) {
      const way = ways[w];
      if (!way.isVariation) this.favourite = undefined;
      for (let p = 0; p < way.plays.length; p++) {
        const play = way.plays[p];
        const { listed } = play;
        if ((view.freeUsed & listed.freeBit) !== 0 || !listed.isOpen(state)) continue;
        if (!hasLooked) {
          hasLooked = true;
          this.done = view.freeUsed;
          survey.look(state, fighter, this.done & ACTED, this.followsUp?.(state) ?? !(this.done & ACTED), mayAttack);
          sheet.begin(fighter.side, isTold);
          // To do nothing gives up the better attack that a move would bring, just as a poor attack does.
          sheet.add(this.attack + A.hasty, survey.context[C.spare]);
          this.offer(undefined, fighter);
        }
        if (survey.leastGap <= listed.clearOf) continue;
        if (listed.end !== undefined) this.weighMoves(state, play, listed.end);
        else if (listed.atEnemies && way.readies === undefined) this.weighAttacks(state, way, play);
        else if (way.readies === undefined && !play.takesNoAction) this.weighOthers(state, way, play, -1);
        else {
          this.preludes[waiting] = play;
          this.preludeWays[waiting++] = way;
        }
      }
    }
    const best = waiting > 0 ? sheet.best() : -1;
    for (let i = 0; i < waiting; i++) {
      const way = this.preludeWays[i];
      if (way.readies === undefined) this.weighOthers(state, way, this.preludes[i], best);
      else this.weighReadying(state, way.readies, this.preludes[i]);
    }
    return hasLooked;
  }

  protected override press(gained: number): void {
    const { sheet, survey } = this.mind;
    if (!survey.mustPress || Math.abs(gained) <= TOLERANCE) return;
    sheet.add(this.resolve, gained > 0 ? RESOLVE.least + Math.min(1, gained) : -2);
  }

  /** It scores as the best use of the action that it prepares for, and its own habit besides. */
  private weighReadying(state: State, readies: string, play: WeighedPlay<F>): void {
    const { sheet, survey } = this.mind;
    if (survey.context[C.last] === 1 && !play.takesNoAction) return;
    const next = sheet.best((option) => this.plays[option]?.rule.id === readies);
    if (next < 0 || !play.listed.suits(state, survey.nearest)) return;
    sheet.repeat(next);
    play.addHabit(sheet, survey.context);
    play.addHints(state, sheet, this.targets[next]);
    if (this.plays[next]?.entry.options.towards === 'objective' && this.bringsErrandHome(state, play)) {
      sheet.add(this.moves[1] + M.objective, 1);
      sheet.add(this.errands[survey.errand?.kind ?? 0] + E.there, 1);
    }
    this.offer(play.listed, survey.nearest);
  }

  /** Whether the fighter's moves would fall short of its errand's goal, and with the speed that this brings would not. */
  private bringsErrandHome(state: State, { effects }: WeighedPlay<F>): boolean {
    const { fighter } = this;
    const { survey, threats } = this.mind;
    const moves = 2 - survey.context[C.last];
    const short = (survey.here.errand / moves - 1) * threats.step[fighter.index];
    if (short <= TOLERANCE || short > threats.step[fighter.index] || !effects) return false;
    return short <= effects.of(state, fighter, survey.nearest, 0).pace + TOLERANCE;
  }

  private weighAttacks(state: State, way: Way<F>, play: WeighedPlay<F>): void {
    const { targets, enemies, gaps } = this.mind.survey;
    const { listed } = play;
    const { favourite } = this;
    const reach = listed.reachIn(state);
    if (way.isVariation && favourite !== undefined) {
      if (gaps[favourite.index] <= reach && listed.suits(state, favourite))
        this.weighAttack(state, way, play, favourite);
      return;
    }
    for (let i = 0, weighed = 0; i < enemies.count && weighed < TARGETS_WEIGHED; i++) {
      const target = targets[i];
      if (gaps[target.index] > reach || !listed.suits(state, target)) continue;
      weighed++;
      const score = this.weighAttack(state, way, play, target);
      if (way.isVariation || (this.favourite !== undefined && score <= this.favouriteScore + TOLERANCE)) continue;
      this.favourite = target;
      this.favouriteScore = score;
    }
  }

  private weighAttack(state: State, way: Way<F>, play: WeighedPlay<F>, target: F): number {
    const { fighter, attack } = this;
    const { sheet, survey, threats, battle } = this.mind;
    const { listed } = play;
    const { context } = survey;
    const { might, ready } = survey.enemies;
    const t = target.index;
    const promised = listed.promised?.(state, target);
    const caught = listed.caught?.(state, target) ?? 1;
    const harm = promised ? promised.harm : (listed.promise?.(state, target) ?? 0) / (caught || 1);
    if (!(harm > 0)) {
      // It is aimed at an enemy, but is no attack: a taunt, or a change of range.
      if (
        (listed.play.weapon && !way.isForeign) ||
        !this.addEffect(state, way, play, fighter, target, context[C.acted] === 0)
      )
        return -Infinity;
      play.addHabit(sheet, context);
      play.addHints(state, sheet, target);
      return this.offer(listed, target);
    }
    const gap = survey.gaps[t];
    const isDown = might[t] === 0;
    const share = threats.shareOf(state, harm, target);
    const worth = isDown ? 0 : threats.worth[t] * Math.min(caught, 4);
    const value = share * worth;
    const removal = (promised ? promised.removal : 0.7 * share * share) * worth;
    const quality = Math.min(1.5, harm / (threats.of[fighter.index][t].peak || harm));
    const theirs = threats.of[t][fighter.index];
    const scale = threats.worth[fighter.index] / survey.stamina;
    const isShot = gap > 2 && play.isArmedAndStill && listed.reachIn(state) > threats.step[fighter.index] + BLOW_REACH;
    play.addHabit(sheet, context);
    this.hasAttack ||= !isDown;
    if (!isDown) this.press(1);
    const values = this.attackValues;
    values[A.always] = 1;
    values[A.harm] = value;
    values[A.removal] = removal;
    values[A.silences] = removal * ready[t];
    values[A.carrier] = battle.mission ? share * state[battle.mission.loads[t]] : 0;
    values[A.progress] = Math.min(1, harm / threats.fullStamina(target)) * worth;
    values[A.quality] = quality;
    values[A.hasty] = context[C.spare] * Math.max(0, 1 - quality);
    values[A.ready] = value * ready[t];
    values[A.threat] = share * Math.min(1, theirs.moving(gap) * might[t] * scale);
    values[A.objective] = battle.mission && this.isAtWork(state, target) ? share : 0;
    values[A.nearest] = Number(target === survey.nearest);
    values[A.down] = Number(isDown);
    values[A.friends] = isShot ? Math.min(2, survey.friendsInLine(state, fighter.at, target)) : 0;
    values[A.melee] = isShot && fighter.friendCrowd.anyWithin(state, target.at, 1) ? 1 : 0;
    values[A.riposte] = isShot || isDown ? 0 : Math.min(1, theirs.direct(0) * might[t] * scale);
    values[A.closing] = !isShot && gap > 2 ? Math.min(2, gap / threats.step[fighter.index]) : 0;
    values[A.acted] = value * context[C.acted];
    values[A.late] = value * context[C.late];
    sheet.addAll(attack, values);
    return this.offer(listed, target);
  }

  /** Whether it carries an objective, or is at one. */
  private isAtWork(state: State, fighter: F): boolean {
    return this.mind.battle.mission?.objectives.some(({ at, radius }) => fighter.at.within(state, at, radius)) ?? false;
  }

  private weighMoves(state: State, play: WeighedPlay<F>, end: Spot): void {
    const { nearest, quarry } = this.mind.survey;
    this.weighMove(state, play, end, nearest);
    if (play.listed.atEnemies && quarry !== nearest) this.weighMove(state, play, end, quarry);
  }

  private weighMove(state: State, play: WeighedPlay<F>, end: Spot, target: F): void {
    const { fighter } = this;
    const { sheet, survey, threats, battle } = this.mind;
    const { listed } = play;
    if (survey.gaps[target.index] > listed.reach + TOLERANCE || !listed.goesTo(state, target)) return;
    const { here, there, context } = survey;
    survey.weigh(state, end, there);
    const move = this.moves[context[C.last]];
    const step = threats.step[fighter.index];
    const approach = Math.max(-2, Math.min(2, (here.short - there.short) / step));
    const exposure = there.exposure - here.exposure;
    const nearer = Math.max(-2, Math.min(2, here.errand - there.errand));
    if (nearer <= TOLERANCE && this.turnsBack(there.gap - here.gap, there.shot - here.shot)) return;
    const arrives = survey.errand ? Number(there.errand <= TOLERANCE) - Number(here.errand <= TOLERANCE) : 0;
    const lead = context[C.lead] * context[C.late];
    const { mission } = battle;
    const isPrize = mission && (state[mission.loads[fighter.index]] === 1 || threats.isPrize[fighter.index]);
    play.addHabit(sheet, context);
    const findsShot = here.shot === 0 && there.shot > 0;
    const isForErrand = survey.errand && !(survey.mustContest && nearer >= -TOLERANCE);
    this.press(isForErrand ? nearer : findsShot ? 1 : (here.gap - there.gap) / step);
    const values = this.moveValues;
    values[M.always] = 1;
    values[M.shot] = there.shot - here.shot;
    values[M.reach] = there.reach - here.reach;
    values[M.approach] = approach;
    values[M.danger] = there.danger - here.danger;
    values[M.exposure] = exposure;
    values[M.cover] = there.cover - here.cover;
    values[M.support] = (there.apart - here.apart) * Math.min(1, there.exposure);
    values[M.line] = there.blocked - here.blocked;
    values[M.length] = Math.min(2, fighter.at.apart(state, end) / step);
    values[M.finale] = context[C.late] === 1 ? exposure : 0;
    values[M.frail] = exposure * context[C.hurt];
    values[M.pressing] = approach * lead;
    values[M.guarding] = exposure * lead;
    values[M.leader] = isPrize ? exposure : 0;
    values[M.contact] = Number(there.gap <= TOLERANCE) - Number(here.gap <= TOLERANCE);
    values[M.spare] = (there.shot - here.shot) * context[C.spare];
    const { quarry } = survey;
    const isChasing = mission && state[mission.loads[quarry.index]] === 1;
    values[M.chase] = isChasing ? (fighter.at.apart(state, quarry.at) - end.apart(state, quarry.at)) / step : 0;
    values[M.errand] = nearer;
    values[M.objective] = arrives;
    sheet.addAll(move, values);
    if (survey.errand) {
      const errand = this.errands[survey.errand.kind];
      sheet.add(errand + E.nearer, nearer);
      sheet.add(errand + E.urgent, nearer * context[C.urgent]);
      sheet.add(errand + E.hopeless, survey.isTooLate ? nearer : 0);
      sheet.add(errand + E.nearly, Number(there.errand <= 1 + TOLERANCE) - Number(here.errand <= 1 + TOLERANCE));
      sheet.add(errand + E.there, arrives);
      sheet.add(errand + E.lastChance, context[C.late] === 1 ? arrives : 0);
    }
    this.offer(listed, target);
  }

  /** Whether a move would undo the one just made, and for no better shot. The two are what it would add to the gap and the shot. */
  private turnsBack(gap: number, shot: number): boolean {
    if (shot > TOLERANCE) return false;
    return (this.done & (gap > TOLERANCE ? WENT_IN : gap < -TOLERANCE ? WENT_BACK : 0)) !== 0;
  }

  /** An action with no target, or one for a friend. `next` is the option that could still follow it, or -1. */
  private weighOthers(state: State, way: Way<F>, play: WeighedPlay<F>, next: number): void {
    const { fighter, aid } = this;
    const { sheet, survey, threats, battle } = this.mind;
    const { listed } = play;
    const { context, nearest } = survey;
    const isFirst = context[C.acted] === 0;
    const { targets, reach } = listed;
    if (listed.play.tiesUpWeapon && next >= 0 && this.plays[next]?.play.weapon === listed.play.weapon) return;
    if (targets === undefined) {
      if (!listed.suits(state, nearest) || !this.addEffect(state, way, play, fighter, nearest, isFirst)) return;
      if (next >= 0) sheet.repeat(next);
      play.addHabit(sheet, context);
      play.addHints(state, sheet, nearest);
      if (way.recovers && play.isAdvised(state, nearest)) {
        this.press(1);
        sheet.raiseTo(this.recovery, sheet.scores[0] + RECOVERY.lead);
      }
      this.offer(listed, nearest);
      return;
    }
    for (
      let i = targets.nextWithin(state, fighter.at, reach);
      i >= 0;
      i = targets.nextWithin(state, fighter.at, reach, i + 1)
    ) {
      const target = targets.members[i];
      if (!listed.suits(state, target)) continue;
      const isFriend = target.side === fighter.side;
      const enemy = isFriend ? (target.nearestEnemy(state) ?? nearest) : target;
      if (!this.addEffect(state, way, play, isFriend ? target : fighter, enemy, isFirst)) continue;
      if (next >= 0) sheet.repeat(next);
      play.addHabit(sheet, context);
      play.addHints(state, sheet, target);
      if (isFriend) {
        sheet.add(aid + H.hurt, threats.hurt(state, target));
        sheet.add(aid + H.close, Number(target.isWithin(state, enemy, 1)));
        sheet.add(aid + H.ready, Number(battle.isToAct(state, target)));
      }
      this.offer(listed, target);
    }
  }
}
