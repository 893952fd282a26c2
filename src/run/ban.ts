import { createState } from '../core/state.js';
import { seededDice } from '../dice/generators.js';
import type { Plan } from '../engine/plan.js';
import { inSequence } from '../engine/rules/stage.js';
import type { Training } from '../engine/rules/training.js';
import { type Bins, Histogram } from '../stats/histogram.js';
import type { Seeded } from './task.js';

export interface Ban extends Seeded {
  readonly side: string;
  readonly rule: string;
  /** Each of these is tried in turn. By side, for those that have trained. */
  readonly players: readonly Readonly<Record<string, Training>>[];
  /** For each of them, counting those that are fought again. */
  readonly battles: number;
}

export interface Banned {
  readonly trials: number;
  /** The choices at which the rule could be used, and those at which it was. */
  readonly open: number;
  readonly taken: number;
  /** The first metric without the rule. */
  readonly without: Bins;
  /** By metric, what having the rule added. */
  readonly changes: readonly Bins[];
}

/**
 * What players gain by using a rule. Only a battle in which they take it is fought again, on the same dice, without it,
 * so a rule that is seldom taken is measured finely at little cost. The two lists have a plan for each setup of a case.
 */
export function tryBan(having: readonly Plan[], lacking: readonly Plan[], ban: Ban): Banned[] {
  // Each counts its own uses. A line of the side's own takes the rule whenever it can, without asking the player.
  const plays = having.flatMap(({ world, players }) =>
    world.fighters
      .filter(({ entry }) => entry.side === ban.side)
      .flatMap((fighter) => [...players.allPlays(fighter)].filter(({ rule }) => rule.id === ban.rule)),
  );
  const usesOf = (some: typeof plays) => some.reduce((sum, { count }) => sum + count, 0);
  const ownLines = plays.filter(({ entry }) => !entry.hints);
  let asked = 0;
  for (const { world, players } of having)
    players.mind.watcher = (_, { side, alternatives }) => {
      if (world.sides[side] === ban.side && alternatives.some(({ rule }) => rule?.id === ban.rule)) asked++;
    };

  return ban.players.map((players, run) => {
    const dice = seededDice(`ban ${run} for ${ban.seed}`, ban.rng);
    let [trials, fought] = [0, 0];
    asked = 0;
    for (const each of plays) each.count = 0;
    const fightOf = ({ world, start, stages, metrics, players: { mind } }: Plan) => {
      for (const [side, name] of world.sides.entries())
        if (Object.hasOwn(players, name)) mind.sheet.load(side, players[name].weights);
      const [state, play] = [createState(start.length), inSequence(stages)];
      return () => {
        dice.stream.begin(trials);
        state.set(start);
        play(state, dice);
        fought++;
        return metrics.map(({ of }) => of.read(state));
      };
    };
    const [withIt, withoutIt] = [having, lacking].map((plans) => plans.map(fightOf));
    const [without, changes] = [new Histogram(), having[0].metrics.map(() => new Histogram())];
    while (fought < ban.battles) {
      for (let setup = 0; setup < having.length; setup++, trials++) {
        const uses = usesOf(plays);
        const after = withIt[setup]();
        const before = usesOf(plays) > uses ? withoutIt[setup]() : after;
        without.add(before[0], 1);
        for (const [at, change] of changes.entries()) change.add(after[at] - before[at], 1);
      }
    }
    const [open, taken] = [asked + usesOf(ownLines), usesOf(plays)];
    return { trials, open, taken, without: without.bins(), changes: changes.map((each) => each.bins()) };
  });
}
