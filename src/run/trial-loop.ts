import { setFlagsFromString } from 'node:v8';
import { outOfLine } from '../core/out-of-line.js';
import { createState } from '../core/state.js';
import type { SampledDice } from '../dice/sampled.js';
import type { Plan } from '../engine/plan.js';
import { inSequence, type Stage } from '../engine/stage.js';
import { CHUNK, columnsOf } from './columns.js';

/** Runs the dice's next trials, putting their columns in the rows from `from` up to `to`. */
export type TrialLoop = (from: number, to: number) => void;

/** A loop that every plan shares. It is warm at once, so it suits short runs. */
export function sharedLoop(plan: Plan, dice: SampledDice, values: Int32Array): TrialLoop {
  const { start } = plan;
  const state = createState(start.length);
  const trial = inSequence(plan.stages);
  const readers = plan.metrics.flatMap(columnsOf).map(({ read }) => read);
  return (from, to) => {
    for (let row = from; row < to; row++) {
      dice.beginTrial();
      state.set(start);
      trial(state, dice);
      for (let column = 0; column < readers.length; column++) values[column * CHUNK + row] = readers[column](state);
    }
  };
}

/** Beyond these sizes, writing each one out would only bloat the loop. */
const MOST_SLOTS = 256;
const MOST_STAGES = 48;

let loopsMade = 0;
let inliningDeep = false;

/**
 * The same loop as a function of the plan's own. V8 treats what a one-of-a-kind function captures as constant, so it
 * inlines the rules into the loop with every slot and knob folded in, whatever other plans have run before.
 * The source holds nothing but our own words and numbers: no text from a scenario.
 */
export function ownLoop(plan: Plan, dice: SampledDice, values: Int32Array): TrialLoop {
  const captured: unknown[] = [];
  const capture = (value: unknown) => `c${captured.push(value) - 1}`;
  const [state, start, out, roller] = [createState(plan.start.length), plan.start, values, dice].map(capture);

  const run = (stage: Stage): string => {
    if (typeof stage === 'function') return `${capture(stage)}(${state}, ${roller});`;
    const conditions = [
      stage.times < Infinity && `pass < ${stage.times | 0}`,
      stage.until && `!${capture(stage.until)}(${state})`,
    ];
    return `for (let pass = 0; ${conditions.filter(Boolean).join(' && ')}; pass++) { ${stage.stages.map(run).join(' ')} }`;
  };
  const stages = sizeOf(plan.stages) > MOST_STAGES ? [inSequence(plan.stages)] : plan.stages;
  const trial = stages.map(run);
  const reset = plan.start.length > MOST_SLOTS ? [`${state}.set(${start});`] : resets(plan, state);
  const record = plan.metrics.flatMap(columnsOf).map(({ slot, read }, column) => {
    return `${out}[${column * CHUNK} + row] = ${slot === undefined ? `${capture(read)}(${state})` : `${state}[${slot | 0}]`};`;
  });

  // The number keeps V8 from sharing what it compiled for an equal source. What is captured is read before the loop,
  // because within nested loops V8 learns too late that it is constant.
  const source = `'use strict'; // ${loopsMade++}
    const [${captured.map((_, i) => `outer${i}`)}] = captured;
    return function trials(from, to) {
      const ${captured.map((_, i) => `c${i} = outer${i}`)};
      for (let row = from; row < to; row++) {
        ${[`${roller}.beginTrial();`, ...reset, ...trial, ...record].join('\n')}
      }
    };`;
  try {
    // Inlined into its caller, the loop would be compiled twice, and worse.
    return outOfLine(new Function('captured', source)(captured));
  } catch (error) {
    // The host may forbid making functions from text.
    if (error instanceof EvalError) return sharedLoop(plan, dice, values);
    throw error;
  }
}

/**
 * A counter that nothing reads may run on from trial to trial. Slots are set in pairs, as one real: that halves the
 * writes, and a position that was written in halves is slow to read.
 */
function resets({ start, world, reads, metrics }: Plan, state: string): string[] {
  const read = new Set([...reads, ...metrics.flatMap(({ slots }) => slots)]);
  const matters = (slot: number) => read.has(slot) || !world.layout.counters.has(slot);
  return [...start.reals].flatMap((real, index) => {
    const slots = [2 * index, 2 * index + 1].filter(matters);
    if (slots.length === 0) return [];
    // These would not come through text with their bits whole.
    if (Number.isNaN(real) || Object.is(real, -0)) return slots.map((slot) => `${state}[${slot}] = ${start[slot]};`);
    return `${state}.reals[${index}] = ${real};`;
  });
}

function sizeOf(stages: readonly Stage[]): number {
  return stages.reduce((size, stage) => size + (typeof stage === 'function' ? 1 : 1 + sizeOf(stage.stages)), 0);
}

/** V8's usual budget stops a few calls deep, which leaves most of a rule outside the loop. This changes only speed. */
export function allowDeepInlining(): void {
  if (inliningDeep) return;
  inliningDeep = true;
  setFlagsFromString('--max-inlined-bytecode-size=2000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=20000');
  setFlagsFromString('--max-inlined-bytecode-size-absolute=40000');
  // Or else a rule that happened to be optimised first counts as too large to inline, and speed varies twofold.
  setFlagsFromString('--reserve-inline-budget-scale-factor=0');
  setFlagsFromString('--min-inlining-frequency=0.02');
}

/**
 * A plan's own loop is entered again for every chunk, so the second copy that V8 would compile for entry in mid-run
 * only delays the first. So do copies of each inner loop's first pass. The flags are the whole process's, and other code
 * needs them, so they are put back.
 */
export function compilingOnce<T>(isLong: boolean, work: () => T): T {
  if (!isLong && !inliningDeep) return work();
  setFlagsFromString('--no-use-osr --no-turbo-loop-peeling');
  try {
    return work();
  } finally {
    setFlagsFromString('--use-osr --turbo-loop-peeling');
  }
}
