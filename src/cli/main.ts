#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../core/errors.js';
import { fail } from './fail.js';
import { EXIT, tell } from './io.js';
import { program } from './program.js';

// Reports are swapped into place in one synchronous piece, so there is no bad moment to stop at.
process.on('SIGINT', () => {
  tell('\nInterrupted.');
  process.exit(EXIT.interrupted);
});
// A reader such as `head` may leave early. The job goes on, since its files and its exit status are still wanted.
let isOutputLost = false;
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE' || isOutputLost) return;
  isOutputLost = true;
  const status = fail(error);
  process.on('exit', () => {
    process.exitCode = status;
  });
});
process.stderr.on('error', () => {});
process.on('uncaughtException', (error) => process.exit(fail(error)));

await program.parseAsync().catch(async (error) => {
  process.exitCode = fail(error);
  const command = program.commands.find((each) => each.name() === program.args[0]);
  if (!command || !(error instanceof CommanderError) || error.exitCode === 0) return;
  const { noteRefusal } = await import('../commands/refusal.js');
  const { json, ...options } = command.opts();
  const paths = command.args.filter((each) => !each.startsWith('-'));
  const refusal = new InputError([{ message: error.message }]);
  await noteRefusal(command.name(), paths, { out: json ? undefined : 'reports', ...options }, refusal);
});
