#!/usr/bin/env node
import { CommanderError } from 'commander';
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
  if (error instanceof CommanderError && error.exitCode !== 0) (await import('./refused.js')).noteRefusal(program);
});
