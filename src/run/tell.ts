import { InputError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { createState, type State } from '../core/state.js';
import { type Generator, seededDice } from '../dice/generators.js';
import { RecordedDice } from '../dice/recorded.js';
import type { Plan } from '../engine/plan.js';
import { pictureOf } from '../engine/rules/picture.js';
import { inSequence } from '../engine/rules/stage.js';
import type { ToldTrial } from '../stats/results.js';
import { columnsOf } from './columns.js';
import { reelOf } from './reel.js';

export type Tale = Omit<ToldTrial, 'variant' | 'parameters'>;

/** A rule threw while a trial was told. `tale` goes as far as that. */
export class BrokenTale extends Error {
  constructor(
    readonly tale: Tale,
    cause: unknown,
  ) {
    super(`Trial ${tale.trial} failed.`, { cause });
  }
}

/** Tells one trial of a case, counted from 1, on the very dice that a run gives it. */
export function tell(
  plans: readonly Plan[],
  seed: string,
  rng: Generator,
  trial: number,
  mostLines: number,
  draw?: 'pictures' | 'reel',
): Tale {
  const { start, stages, metrics, world } = plans[(trial - 1) % plans.length];
  const [dice, filler] = [seededDice(seed, rng), seededDice(`faces for ${seed}`)];
  for (const each of [dice, filler]) each.stream.begin(trial - 1);
  const state = createState(start.length);
  state.set(start);
  const recorder = new RecordedDice(
    dice,
    filler,
    state,
    [...world.layout.tellers, ...world.layout.lastTellers],
    mostLines,
  );
  const ends: State[] = [];
  if (draw === 'reel') recorder.ends = ends;
  const reel = () => {
    const pictures = [start, ...ends].map((each) => pictureOf(world, each, ''));
    return reelOf(recorder.parts.slice(0, ends.length), pictures, recorder.length > mostLines);
  };
  const taleSoFar = (values: Pick<Tale, 'metrics' | 'per'>): Tale => ({
    trial,
    parts: recorder.parts,
    ...(recorder.length > mostLines && { 'cut-short': true }),
    ...values,
    ...(draw &&
      world.fighters.length > 0 &&
      (draw === 'reel'
        ? { reel: reel() }
        : { pictures: recorder.pictures.map((each) => pictureOf(world, each.state, each.label)) })),
  });
  try {
    recorder.picture('At the start');
    inSequence(stages)(state, recorder);
    recorder.picture('At the end');
    recorder.finish();
    return taleSoFar(valuesOf(metrics, state));
  } catch (error) {
    if (error instanceof InputError) throw error;
    recorder.picture('At the fault');
    throw new BrokenTale(salvage(recorder, taleSoFar) ?? { trial, parts: recorder.parts, metrics: {} }, error);
  }
}

/** What threw may be the very code that words a change or captions a picture. */
function salvage(recorder: RecordedDice, taleSoFar: (values: Pick<Tale, 'metrics'>) => Tale): Tale | undefined {
  try {
    recorder.finish();
    return taleSoFar({ metrics: {} });
  } catch {
    return undefined;
  }
}

function valuesOf(metrics: Plan['metrics'], state: State): Pick<Tale, 'metrics' | 'per'> {
  const values = metrics.map((metric) => {
    const counted = !metric.given || metric.given.read(state);
    return [metric.name, counted ? columnsOf(metric)[0](state) : null];
  });
  const bottoms = metrics.filter(({ per }) => per).map((metric) => [metric.name, columnsOf(metric)[1](state)]);
  return { metrics: Object.fromEntries(values), ...(bottoms.length > 0 && { per: Object.fromEntries(bottoms) }) };
}

const CANDIDATES = 12;
const EXAMPLE_LINES = 60;

/** A trial to show in a report: of the first few, the fullest that fits, so that something happens in it. */
export function tellExample(plans: readonly Plan[], seed: string, rng: Generator, trials = CANDIDATES): Tale {
  const lengthOf = ({ parts }: Tale) =>
    parts.reduce((sum, { lines }) => sum + lines.filter((line) => !line.startsWith('Skipped')).length, 0);
  let best = tell(plans, seed, rng, 1, EXAMPLE_LINES);
  for (let trial = 2; trial <= Math.min(trials, CANDIDATES) && !best['cut-short']; trial++) {
    const tale = tell(plans, seed, rng, trial, EXAMPLE_LINES);
    if (!tale['cut-short'] && lengthOf(tale) > lengthOf(best)) best = tale;
  }
  if (!plans[0].world.battle) return best;
  return { ...best, reel: tell(plans, seed, rng, best.trial, LIMITS.watchedLines, 'reel').reel };
}
