#!/usr/bin/env node
import { CommanderError } from 'commander';
import { program } from './commands/program.ts';
import { explainFailure } from './base/failures.ts';
import { createLog } from './base/log.ts';

const EXIT_FAILED = 1;
const EXIT_WRONG_USAGE = 2;

// Everything that the commands write holds password hashes, so it is for this user's eyes only.
process.umask(0o077);
// A log on a full disk, or a closed pipe, is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
process.on('uncaughtException', (err) => {
  createLog('error').fatal({ err }, 'crashed');
  process.exit(EXIT_FAILED);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && EXIT_WRONG_USAGE;
  } else {
    console.error(`error: ${explainFailure(error)}`);
    process.exitCode = EXIT_FAILED;
  }
}
