import { Progress } from '../../src/run/progress.js';
import { runScenario } from '../../src/run/run-scenario.js';
import { TASKS } from '../../src/run/task.js';
import { scenarioOf } from './scenario.js';

let keys = 0;

/** Stands in for the worker pool, doing its work on this thread. */
export const inThisThread = {
  async sample(group, from, to) {
    return (await TASKS.sample({ key: keys++, group, first: from, count: to - from, outOf: 0 })).tallies;
  },
  do: (name, input) => TASKS[name](input),
};

export function resultOf(scenario, settings = {}) {
  return runScenario(scenario, { trials: 20_000, ...settings }, inThisThread, new Progress());
}

/** Runs a scenario given as an object or as YAML text. */
export async function simulate(source, settings = {}) {
  return resultOf(await scenarioOf(source), settings);
}
