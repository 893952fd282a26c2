import { InputError, type Problem } from '../core/errors.js';
import { shown } from '../core/printed.js';
import { unknown } from '../files/problems.js';
import { check as checkJob } from '../studies/check/check.js';
import { originsOf } from '../studies/common/inputs.js';
import { diff as diffJob } from '../studies/diff/diff.js';
import { learn as learnJob } from '../studies/learn/learn.js';
import { matrix as matrixJob } from '../studies/matrix/matrix.js';
import { price as priceJob } from '../studies/price/price.js';
import { merge as mergeJob } from '../studies/run/merge.js';
import { replay as replayJob } from '../studies/run/replay.js';
import { roll as rollJob } from '../studies/run/roll.js';
import { run as runJob } from '../studies/run/run.js';
import { runShard as shardJob } from '../studies/run/shard.js';
import { sensitivity as sensitivityJob } from '../studies/sensitivity/sensitivity.js';
import { traits as traitsJob } from '../studies/traits/traits.js';
import { tune as tuneJob } from '../studies/tune/tune.js';
import { worth as worthJob } from '../studies/worth/worth.js';
import { importRoster as importJob } from './import.js';
import { init as initJob } from './init.js';
import { noteRefusal } from './refusal.js';
import { games as gamesJob, rules as rulesJob } from './rules.js';
import { schema as schemaJob } from './schema.js';
import { validate as validateJob } from './validate.js';
import { worker as workerJob } from './worker.js';

// The jobs as the package exports them. A program has no parser of flags to catch its slips, so its options are checked here.

const KINDS = {
  'true or false': (value: unknown) => typeof value === 'boolean',
  text: (value: unknown) => typeof value === 'string',
  'text or a number': (value: unknown) => typeof value === 'string' || typeof value === 'number',
  'text or a list': (value: unknown) => typeof value === 'string' || Array.isArray(value),
  'a list or an object': (value: unknown) => typeof value === 'object' && value !== null,
  'a function': (value: unknown) => typeof value === 'function',
  'an AbortSignal': (value: unknown) => value instanceof AbortSignal,
  /** The job's own reader has more to say. */
  anything: () => true,
};
type Kind = keyof typeof KINDS;

const [FLAG, TEXT, TEXTS, PAIRS] = ['true or false', 'text', 'text or a list', 'a list or an object'] as const;
const [CALLBACK, UNCHECKED] = ['a function', 'anything'] as const;

/** These change no result, so every function takes them and one object can serve several calls. */
const SHARED = {
  signal: 'an AbortSignal',
  threads: UNCHECKED,
  plugins: UNCHECKED,
  onProgress: CALLBACK,
  onNotice: CALLBACK,
  onReport: CALLBACK,
} as const;
const DICE = { seed: 'text or a number', rng: UNCHECKED, trials: UNCHECKED } as const;
const METHOD = { ...DICE, method: UNCHECKED, queue: TEXT } as const;
const REPORT = { out: TEXT, png: FLAG } as const;
const JOB = { ...METHOD, ...REPORT, set: PAIRS, precision: UNCHECKED } as const;
const BATCH = { ...METHOD, out: TEXT, precision: UNCHECKED, resume: FLAG, onFailure: CALLBACK } as const;
const CASE = { variant: TEXT, at: PAIRS } as const;
const STUDY = { ...JOB, ...CASE, metric: TEXT, change: FLAG } as const;

type Job = (...args: never[]) => Promise<unknown>;
/** The compiler holds each table to its job's options. */
type Table<Options> = Record<Exclude<keyof NonNullable<Options>, keyof typeof SHARED>, Kind>;

/** `place` is that of the options among the arguments. */
function guarded<J extends Job, Place extends number>(job: J, place: Place, own: Table<Parameters<J>[Place]>): J {
  const known: Record<string, Kind> = { ...own, ...SHARED };
  const call = async (...args: unknown[]) => {
    const options = args[place] ?? {};
    const problems = problemsOf(job.name, options, known);
    if (args.slice(place + 1).some((each) => each !== undefined))
      problems.push({ message: `${job.name} takes its options as argument ${place + 1}, and nothing after them.` });
    const { signal } = options as { signal?: AbortSignal };
    if (problems.length > 0 || signal?.aborted) {
      const error = new InputError(problems.length > 0 ? problems : [{ message: 'It was stopped.' }]);
      await noteRefusal(job.name, args.slice(0, place).flatMap(originsOf), options, error);
      throw problems.length > 0 ? error : signal?.reason;
    }
    args[place] = options;
    return job(...(args as never[]));
  };
  return Object.defineProperty(call, 'name', { value: job.name }) as unknown as J;
}

function problemsOf(name: string, options: unknown, known: Record<string, Kind>): Problem[] {
  if (typeof options !== 'object' || Array.isArray(options))
    return [{ message: `The options of ${name} are an object, and not ${shown(options)}.` }];
  return Object.entries(options as object).flatMap(([key, value]): Problem[] => {
    if (!Object.hasOwn(known, key)) {
      const [message, suggestion] = unknown(`"${key}" is not an option of ${name}.`, key, Object.keys(known));
      return [{ message, suggestion }];
    }
    if (value === undefined || KINDS[known[key]](value)) return [];
    return [{ message: `${key}: Give ${known[key]}, and not ${shown(value)}.` }];
  });
}

export const run = guarded(runJob, 1, { ...BATCH, png: FLAG, set: PAIRS });
export const roll = guarded(rollJob, 1, { ...BATCH, png: FLAG });
export const runShard = guarded(shardJob, 1, { ...BATCH, set: PAIRS, shard: UNCHECKED });
export const merge = guarded(mergeJob, 1, { ...REPORT, onFailure: CALLBACK });
export const check = guarded(checkJob, 1, {
  ...METHOD,
  ...{ set: PAIRS, risk: UNCHECKED, allowUndecided: FLAG, junit: TEXT, markdown: TEXT },
});
export const diff = guarded(diffJob, 2, { ...REPORT, tolerance: UNCHECKED, markdown: TEXT });
export const replay = guarded(replayJob, 1, { ...DICE, ...CASE, set: PAIRS, trial: UNCHECKED, where: TEXT, svg: TEXT });
export const tune = guarded(tuneJob, 1, {
  ...STUDY,
  vary: TEXT,
  from: UNCHECKED,
  to: UNCHECKED,
  step: UNCHECKED,
  target: UNCHECKED,
});
export const sensitivity = guarded(sensitivityJob, 1, { ...STUDY, only: TEXTS });
export const traits = guarded(traitsJob, 1, JOB);
export const worth = guarded(worthJob, 1, {
  ...{ ...METHOD, ...REPORT, ...CASE },
  ...{ set: PAIRS, side: TEXT, only: TEXTS, metric: TEXT, best: FLAG },
});
export const learn = guarded(learnJob, 1, {
  ...{ ...DICE, ...REPORT, ...CASE },
  ...{ set: PAIRS, queue: TEXT, side: TEXT, battles: UNCHECKED },
});
export const matrix = guarded(matrixJob, 1, {
  ...{ ...METHOD, ...REPORT, set: PAIRS, resume: FLAG, game: UNCHECKED },
  ...{ faction: TEXTS, equalPoints: FLAG, distances: UNCHECKED, include: TEXTS, skipBadRows: FLAG },
});
export const price = guarded(priceJob, 1, {
  ...{
    ...REPORT,
    seed: METHOD.seed,
    rng: METHOD.rng,
    queue: TEXT,
    set: PAIRS,
    resume: FLAG,
    game: UNCHECKED,
    points: UNCHECKED,
  },
  ...{ faction: TEXTS, mission: TEXTS, leader: TEXTS, include: TEXTS, mixed: FLAG, skipBadRows: FLAG },
  ...{ minFighters: UNCHECKED, maxFighters: UNCHECKED, maxCopies: UNCHECKED, battles: UNCHECKED },
});
export const importRoster = guarded(importJob, 1, { game: UNCHECKED, out: TEXT, skipBadRows: FLAG });
export const validate = guarded(validateJob, 1, { set: PAIRS });
export const worker = guarded(workerJob, 0, { queue: UNCHECKED, plugin: TEXTS });
export const games = guarded(gamesJob, 0, {});
export const rules = guarded(rulesJob, 2, {});
export const schema = guarded(schemaJob, 1, {});
export const init = guarded(initJob, 2, {});
