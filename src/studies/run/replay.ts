import { InputError } from '../../core/errors.js';
import { compilePlan } from '../../engine/plan.js';
import type { Setup } from '../../engine/rules/setup.js';
import { SetupError } from '../../language/faults.js';
import { type Fault, labelOf } from '../../run/fault.js';
import { settle } from '../../run/settings.js';
import type { Workers } from '../../run/task.js';
import type { Scenario } from '../../scenario/scenario.js';
import { readTrials } from '../../scenario/settings.js';
import { formatCount } from '../../stats/figures.js';
import type { ToldTrial } from '../../stats/results.js';
import { originsOf, type ReadOptions, readInput, type ScenarioInput } from '../common/inputs.js';
import { readField } from '../common/options.js';
import { OutputFile } from '../common/output-file.js';
import { type CaseOptions, pickCase } from '../common/pick-case.js';
import { offerReplay } from '../common/replay-command.js';
import { type MethodOptions, readSettings } from '../common/settings.js';
import { type PoolOptions, withPool } from '../common/with-pool.js';

export interface ReplayOptions
  extends ReadOptions,
    CaseOptions,
    Pick<PoolOptions, 'signal'>,
    Pick<MethodOptions, 'seed' | 'rng' | 'trials'> {
  /** Counted from 1, which is the default. With `where`, the search starts here. */
  trial?: number | string;
  /** Tell the first trial that ends with this expression true. So many are searched as a run would have `trials`. */
  where?: string;
  /** A file to draw the table in, round by round. */
  svg?: string;
}

export interface Replay extends ToldTrial {
  title: string;
  seed: string;
  /** Present if a rule threw. The trial is then told up to there, and has no metrics. */
  fault?: Fault;
}

/** Tells one trial of a run, die by die. */
export async function replay(input: ScenarioInput, options: ReplayOptions = {}): Promise<Replay> {
  const told = await withPool({ signal: options.signal, threads: 1 }, async (pool) =>
    replayOf(await readInput(input, options), options, pool),
  ).catch(offerReplay(options));
  if (options.svg !== undefined) await draw(told, options.svg, originsOf(input));
  return told;
}

export async function replayOf(
  scenario: Scenario,
  options: ReplayOptions,
  workers: Workers,
  isWatched = false,
): Promise<Replay> {
  const { seed, rng, trials } = settle(scenario, readSettings(options));
  const from = readField('trial', options.trial, { read: readTrials }) ?? 1;
  const chosen = pickCase(scenario, options);
  const { variant, parameters, setups } = chosen;
  const label = labelOf(scenario, chosen);
  const { where } = options;
  const search = where === undefined ? undefined : asking(scenario, setups, where);
  const trial = search
    ? await workers.do('find', { setups: search, label, seed, rng, from, to: from + trials - 1 })
    : from;
  if (trial === null) {
    const message = `None of ${formatCount(trials)} trials ends with ${where}. Search more with --trials, or another case with --variant or --at.`;
    throw new InputError([{ file: scenario.file, message }]);
  }
  const tale = await workers.do('tell', { setups, label, seed, rng, trial, isWatched });
  return { title: scenario.title, seed, variant, parameters, ...tale };
}

async function draw({ title, trial, pictures }: Replay, file: string, origins: string[]): Promise<void> {
  if (!pictures) throw new InputError([{ message: 'svg: Plain dice have no table to draw.' }]);
  if (!/\.svg$/i.test(file))
    throw new InputError([{ message: `svg: "${file}" does not end in .svg.`, suggestion: `${file}.svg` }]);
  const { picturesSvg } = await import('./report/pictures.js');
  const svg = picturesSvg(`Trial ${formatCount(trial)}: ${title}`, pictures);
  const titleOf = (text: string) => /font-weight="bold">Trial [\d,]+: (.*)<\/text>/.exec(text)?.[1];
  const isUnstamped = (text: string) => text.startsWith('<svg xmlns=') && titleOf(text) === titleOf(svg);
  await new OutputFile(file, { flag: 'replay --svg', syntax: 'markup', origins, isUnstamped }).write(svg);
}

/** The same case with the condition as its only metric. Metrics never change the dice. */
function asking({ game }: Scenario, setups: readonly Setup[], where: string): Setup[] {
  const asked = setups.map((setup) => ({ ...setup, metrics: [{ path: [], name: where, of: 'true', given: where }] }));
  try {
    for (const setup of asked) compilePlan(game, setup);
    return asked;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new InputError(
      error.mistakes.map(({ message, suggestion }) => ({ message: `where: ${message}`, suggestion })),
    );
  }
}
