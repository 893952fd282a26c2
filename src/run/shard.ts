import { InputError } from '../core/errors.js';
import type { Case, Scenario } from '../scenario/scenario.js';
import type { ScenarioResult, ToldTrial } from '../stats/results.js';
import { addTallies, type Tally } from '../stats/tally.js';
import { type Figures, Point, sampledFigures } from './point.js';
import type { Progress } from './progress.js';
import { exampleOf, filled, outlineOf, sweepPoints } from './run-scenario.js';
import type { Settled } from './settings.js';
import type { Workers } from './task.js';

/** Which shard, counted from 1, and of how many. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

/** What one shard found of one scenario. With the others' it makes the result, and needs no scenario file. */
export interface Part {
  readonly outline: ScenarioResult;
  /** What a sampled case has once the shards are joined. */
  readonly trials: number;
  /** Each names its case by its place in the outline. */
  readonly solved: { case: number; figures: Figures }[];
  readonly sampled: { case: number; twin: boolean; tally: Tally }[];
  /** In the first shard. */
  readonly example?: ToldTrial;
}

/** With this many sweep points for each shard, they are dealt out whole, so that each is compiled only once. */
const WHOLE_POINTS_FROM = 16;

export async function runPart(
  scenario: Scenario,
  settled: Settled,
  share: Share,
  workers: Workers,
  progress: Progress,
): Promise<Part> {
  const { method, trials, precision } = settled;
  if (precision !== undefined && method !== 'exact') {
    const message = 'A shard cannot know when a precision is reached. Give --trials in its place.';
    throw new InputError([{ file: scenario.file, message }]);
  }
  const points = sweepPoints(scenario);
  const dealtWhole = method === 'exact' || points.length >= WHOLE_POINTS_FROM * share.of;
  const bound = (shards: number) => Number((BigInt(trials) * BigInt(shards)) / BigInt(share.of));
  const [from, to] = dealtWhole ? [0, trials] : [bound(share.index - 1), bound(share.index)];
  const places = new Map(scenario.cases.map((each, place) => [each, place]));

  const runPoint = async (cases: Case[], turn: number): Promise<Partial<Part>> => {
    const isOwn = turn % share.of === share.index - 1;
    if (dealtWhole && !isOwn) return {};
    const point = new Point(scenario, cases, settled, workers, progress);
    const placeOf = (index: number) => places.get(cases[index]) as number;
    const solved = method === 'monte-carlo' ? undefined : await point.solve();
    if (solved) return isOwn ? { solved: solved.map((figures, i) => ({ case: placeOf(i), figures })) } : {};
    point.mustCover(trials);
    const tallies = from < to ? await point.sample(from, to) : [];
    return { sampled: tallies.map((tally, i) => ({ case: placeOf(i), twin: point.isTwin(i), tally })) };
  };
  const found = await Promise.all(points.map(runPoint));
  return {
    outline: outlineOf(scenario, settled),
    trials,
    solved: found.flatMap(({ solved = [] }) => solved),
    sampled: found.flatMap(({ sampled = [] }) => sampled),
    ...(share.index === 1 && { example: await exampleOf(scenario, settled, workers) }),
  };
}

/** The result that one run would have given. The parts are in order. */
export function joinParts(parts: readonly Part[]): ScenarioResult {
  const [{ outline, trials, example }] = parts;
  const figures: Figures[] = [];
  const sums = new Map<number, Part['sampled'][number]>();
  for (const { solved, sampled } of parts) {
    for (const each of solved) figures[each.case] = each.figures;
    for (const each of sampled) {
      const sum = sums.get(each.case);
      sums.set(each.case, sum ? { ...each, tally: addTallies(sum.tally, each.tally) } : each);
    }
  }
  for (const [place, { tally, twin }] of sums)
    if (tally.trials === trials) figures[place] = sampledFigures(outline.metrics, tally, twin);
  if (outline.cases.some(({ illegal }, place) => illegal === undefined && !figures[place]))
    throw new InputError([{ message: `The shards do not add up to the whole of ${outline.id}. Run them again.` }]);
  return { ...filled(outline, figures), example };
}
