import { closeSync, existsSync, openSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { formatRunFile } from '../../../shared/maze-game/run-file.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import { fileProblem } from '../io/failure.ts';

/** Finds out before a game that its run could not be saved. It leaves the file as it was. */
export function checkWritable(path: string): void {
  const existed = existsSync(path);
  try {
    closeSync(openSync(path, 'a'));
    if (!existed) rmSync(realpathSync(path));
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${fileProblem(error)}.`);
  }
}

/** If the file has become unwritable since the check, the run is printed rather than lost. */
export function saveRun(path: string, run: Run): void {
  try {
    writeFileSync(path, formatRunFile(run));
  } catch (error) {
    process.stdout.write(formatRunFile(run));
    throw new Error(
      `Cannot write ${path}: ${fileProblem(error)}. The line above is your run: copy it to a file.`,
    );
  }
}
