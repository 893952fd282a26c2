import { InputError, Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { listed, nearest, slug } from '../../core/names.js';
import { counted } from '../../core/printed.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import { compileExpression, type Reader, type Scope, slotValue, type Value } from '../../language/expression.js';
import type { Faults } from '../../language/faults.js';
import { NOBODY } from '../rules/battle.js';
import type { Combatant } from '../rules/combatant.js';
import type { Mission, Objective, PointsEntry } from '../rules/mission.js';
import { gapToZone } from '../rules/mission.js';
import { fighterValue, sumOver } from '../script/scope.js';
import type { BattleMachine } from './machine.js';
import { Objectives } from './objectives.js';
import { WalkOver } from './walk-over.js';

/** The names that a line of victory points has, beside those of metrics. Each is of the side that is being scored. */
export const POINTS_NAMES = {
  held: 'the objectives that it holds',
  carried: 'the objectives that its fighters carry',
  'carried-home': 'those of them that are in its own deployment zone',
  'in-enemy-zone': "its models in the other side's deployment zone",
  round: 'the round, counted from 1',
  'OBJECTIVE.held': '1 if it holds or carries that objective',
  'friends.MEASURE': 'a measure, summed over its own fighters; enemies.MEASURE is of the other side',
  'leader.MEASURE': "a measure of its leader; enemy-leader.MEASURE is of the other side's",
};

/** A mission in play: it scores the objectives, and says who has won. */
export class PlayedMission<F extends Combatant<F>> extends Objectives<F> implements Mission<F> {
  readonly points = this.world.sides.map(() => this.world.layout.slot());
  readonly scoresBy = new Set<string>();
  /** By time, and then by side. */
  private readonly lines: Record<PointsEntry['at'], Reader[][]> = { 'end-round': [[], []], 'end-battle': [[], []] };
  /** Present only while the last of a battle is scored. */
  private walkOver: WalkOver<F> | undefined = undefined;

  /** Gives the slots that the lines read. */
  compile(battle: BattleMachine<F>, scope: Scope, faults: Faults): Slot[] {
    const { world } = this;
    for (const fighter of this.carried.length > 0 ? world.fighters : [])
      world.clock.endActivation(fighter).on((state, dice) => this.afterAction(state, dice, fighter));
    const compile = (text: string, side: number) => {
      const value = compileExpression(text, this.scopeOf(battle, scope, side));
      if (value.kind !== 'real') return value;
      throw new Misread(`"${text}" can be a fraction, and victory points are whole. Round with floor().`);
    };
    let isRead = true;
    const reads = this.entry.victoryPoints.flatMap(({ at, points, path }) => {
      const values = faults.attempt(path, () => [0, 1].map((side) => compile(points, side))) ?? [];
      for (const [side, { read }] of values.entries()) this.lines[at][side].push(read);
      isRead &&= values.length > 0;
      return values.flatMap(({ slots }) => slots);
    });
    // Fighters would go for it all the same. A house rule may have a use for it.
    for (const { id, name, carried } of isRead && !world.game.houseRules ? this.objectives : []) {
      const names = [id, ...(carried ? ['carried', 'carried-home'] : ['held'])];
      faults.attempt(['mission', 'objectives', id], () => {
        if (!names.some((each) => this.scoresBy.has(each)))
          throw new Misread(
            `The objective "${name}" scores nothing. Add victory points for "${names[1]}", or remove it.`,
          );
      });
    }
    return reads;
  }

  /** What a told trial opens with. */
  get briefing(): string {
    const { entry, world, scoresBy } = this;
    const name = entry.like ? `The mission is ${entry.isChanged ? 'a changed form of ' : ''}${entry.like}.` : '';
    const hasLeaders = scoresBy.has('leader') || scoresBy.has('enemy-leader');
    const leaders = entry.leaders.map((id, side) => ` Side ${world.sides[side]} is led by ${world.fighter(id).name}.`);
    return (name + (hasLeaders ? leaders.join('') : '')).trim();
  }

  private get isJudgedByRound(): boolean {
    return this.objectives.length > 0 || this.lines['end-round'][0].length > 0;
  }

  endRound(state: State, dice: Dice, battle: BattleMachine<F>): void {
    if (this.isJudgedByRound) dice.story?.heading(`Victory points for round ${state[battle.round]}`);
    this.follow(state);
    this.judge(state);
    this.score(state, dice, battle, 'end-round');
  }

  /** Scores all that is left, and gives the side that is ahead, or `NOBODY`. */
  finish(state: State, dice: Dice, battle: BattleMachine<F>): number {
    const { round, cutOff, entry } = battle;
    const last = state[round];
    // A side that is wiped out does not end the scoring: the other goes on to whatever it could get to.
    const survivors = this.world.fighters
      .slice(0, 1)
      .flatMap(({ enemies }) => [...enemies, ...enemies[0].enemies])
      .filter((each) => this.counts(state, each));
    this.follow(state);
    this.walkOver = state[cutOff] === 0 ? new WalkOver(battle, this, state, survivors) : undefined;
    for (let next = Math.max(1, last); this.walkOver && next <= entry.rounds; next++) {
      state[round] = next;
      if (this.isJudgedByRound) dice.story?.heading(`Victory points for round ${next}, unopposed`);
      this.judge(state);
      for (const { objective, fighter } of this.walkOver.goOn()) {
        if (objective.carried) this.give(state, objective, fighter);
        else state[objective.owner] = fighter.side;
      }
      this.score(state, dice, battle, 'end-round');
    }
    if (this.lines['end-battle'][0].length > 0) {
      dice.story?.heading('Victory points at the end of the battle');
      if (this.walkOver)
        dice.story?.say('With nobody to stop them, the survivors are taken to go wherever they could get.');
      this.score(state, dice, battle, 'end-battle');
    }
    this.walkOver = undefined;
    state[round] = last;
    const lead = state[this.points[0]] - state[this.points[1]];
    return lead === 0 ? NOBODY : lead > 0 ? 0 : 1;
  }

  private score(state: State, dice: Dice, battle: BattleMachine<F>, at: PointsEntry['at']): void {
    // Both are worked out first, since a line may read the other side's points.
    const gains = this.lines[at].map((lines) => lines.reduce((sum, read) => sum + read(state), 0));
    for (const [side, gain] of gains.entries()) {
      if (Math.abs(gain) > LIMITS.victoryPoints)
        throw new InputError([
          { message: `A side scored ${gain} victory points at once, and the limit is ${LIMITS.victoryPoints}.` },
        ]);
      state[this.points[side]] += gain;
      battle.record.notePoints(dice, side, state[battle.round], gain);
      if (gain !== 0)
        dice.story?.say(
          `${battle.sideName(side)} scores ${counted(gain, 'point')}, and has ${state[this.points[side]]}.`,
        );
    }
    if (dice.story && (at === 'end-battle' || this.isJudgedByRound) && gains.every((gain) => gain === 0))
      dice.story.say('Nobody scores.');
  }

  private scopeOf({ forces, round }: BattleMachine<F>, scope: Scope, side: number): Scope {
    const { world, entry } = this;
    const count = (read: Reader): Value => ({ kind: 'count', slots: [], read });
    const owned = (all: readonly Objective[]) =>
      count((state) => all.reduce((sum, each) => sum + Number(this.sideOf(state, each) === side), 0));
    const inZone = (of: number, worth: (state: State, fighter: F) => number) => {
      const zone = entry.zones[of];
      if (!zone) throw new Misread(`This needs a zone for side ${world.sides[of]}, under "deploy".`);
      const isThere = (state: State, each: F) =>
        this.counts(state, each) &&
        (this.walkOver?.couldEnter(state, each, zone) ?? gapToZone(state, each.at, zone) === 0);
      return count((state) =>
        forces[side].reduce((sum, each) => sum + (isThere(state, each) ? worth(state, each) : 0), 0),
      );
    };
    const some = (all: readonly Objective[], name: string) => {
      if (all.length === 0) throw new Misread(`"${name}" is always 0: no objective is ${name.split('-')[0]}.`);
      return all;
    };
    const bare: Record<string, (name: string) => Value> = {
      held: (name) => owned(some(this.held, name)),
      carried: (name) => owned(some(this.carried, name)),
      'carried-home': (name) =>
        some(this.carried, name) && inZone(side, (state, { index }) => state[this.loads[index]]),
      'in-enemy-zone': () => inZone(1 - side, (state, fighter) => fighter.survivors(state)),
      round: () => slotValue(round, 'count'),
    };
    return (name) => {
      const dot = name.lastIndexOf('.');
      const [owner, property] = [slug(name.slice(0, Math.max(0, dot))), name.slice(dot + 1)];
      this.scoresBy.add(dot < 0 ? name : owner);
      if (dot < 0) {
        if (Object.hasOwn(bare, name)) return bare[name](name);
        const message = `"${name}" is not known in victory points. Use ${listed(Object.keys(POINTS_NAMES))}.`;
        throw new Misread(message, nearest(name, Object.keys(bare)));
      }
      const whose = owner.startsWith('enem') ? 1 - side : side;
      if (owner === 'friends' || owner === 'enemies') return sumOver(forces[whose], property, owner);
      if (owner === 'leader' || owner === 'enemy-leader')
        return fighterValue(world.fighter(entry.leaders[whose]), property, owner);
      const objective = this.objectives.find(({ id }) => id === owner);
      if (
        !objective &&
        /^(wins|score|draw|cut-off)$/.test(property) &&
        (owner === 'battle' || world.sides.includes(owner))
      )
        throw new Misread(`"${name}" is not known until the victory points are counted.`);
      if (!objective) return scope(name);
      if (property === 'held' || property === 'carried') return { ...owned([objective]), kind: 'flag' };
      throw new Misread(`An objective has no "${property}".`, `${owner}.held`);
    };
  }
}
