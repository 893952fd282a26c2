export { findings } from './analysis/findings.js';
export { InputError, type Problem, RunError } from './core/errors.js';
export type { GameReference, KeyReference, RuleReference } from './engine/reference.js';
export { init } from './jobs/init.js';
export type { ScenarioInput } from './jobs/inputs.js';
export { games, rules } from './jobs/rules.js';
export { type RunOptions, run } from './jobs/run.js';
export { type Validation, validate } from './jobs/validate.js';
export type * from './stats/results.js';
