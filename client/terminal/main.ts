#!/usr/bin/env node
import { runCommand } from './commands.ts';
import { reportFailure } from './io/failure.ts';

process.on('uncaughtException', (error: NodeJS.ErrnoException) => {
  // EPIPE is no failure: a reader such as `head` has all that it wants.
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error));
});

void runCommand(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
