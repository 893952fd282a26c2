import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addCheck } from './check.js';
import { addDiff } from './diff.js';
import { addImport } from './import.js';
import { addInit } from './init.js';
import { tell } from './io.js';
import { addLearn } from './learn.js';
import { addMatrix } from './matrix.js';
import { addMerge } from './merge.js';
import { addPluginFlags } from './plugins.js';
import { addPrice } from './price.js';
import { addReplay } from './replay.js';
import { addRoll } from './roll.js';
import { addRules } from './rules.js';
import { addRun } from './run.js';
import { addSensitivity } from './sensitivity.js';
import { addServe } from './serve.js';
import { addTraits } from './traits.js';
import { addTune } from './tune.js';
import { addValidate } from './validate.js';
import { addWorker } from './worker.js';
import { addWorth } from './worth.js';

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

/** Every command and flag. */
export const program = new Command('steelyard')
  .description(`${description}.`)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message) => tell(message.trimEnd()) })
  .showHelpAfterError('Add --help for usage and examples.');
const commands = [
  addRun,
  addCheck,
  addDiff,
  addMerge,
  addReplay,
  addTraits,
  addWorth,
  addLearn,
  addMatrix,
  addPrice,
  addTune,
  addSensitivity,
  addRoll,
  addValidate,
  addImport,
  addRules,
  addInit,
  addServe,
  addWorker,
];
for (const add of commands) add(program);
addPluginFlags(program);
// An empty variable in a script leaves a flag without its value, and it would take the next flag for that.
program.hook('preAction', (_, command) => {
  for (const option of command.options) {
    const value = command.getOptionValue(option.attributeName());
    if (command.options.some(({ long }) => long === value))
      command.error(`error: option '${option.flags}' argument missing`);
  }
});
program.addHelpText(
  'after',
  '\nFirst steps:\n  steelyard rules\n  steelyard init GAME\n  steelyard run GAME.yaml\n  steelyard serve',
);
