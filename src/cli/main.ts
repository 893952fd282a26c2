#!/usr/bin/env node
import { fail } from './fail.js';
import { EXIT, tell } from './io.js';
import { program } from './program.js';

// Reports are swapped into place in one synchronous piece, so there is no bad moment to stop at.
process.on('SIGINT', () => {
  tell('\nInterrupted.');
  process.exit(EXIT.interrupted);
});
// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : process.exit(fail(error)),
);
process.on('uncaughtException', (error) => process.exit(fail(error)));

await program.parseAsync().catch((error) => {
  process.exitCode = fail(error);
});
