import { fstatSync } from 'node:fs';
import { describeReach } from './describe.ts';
import type { Result } from './summary.ts';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const MOST_LOGGED_LINES = 20;

interface Progress {
  playing(gameNumber: number, sofar: Result): void;
  finished(gameNumber: number, result: Result): void;
  /** Prints to stdout, in place of the progress line. */
  print(text: string): void;
}

/** Progress goes to stderr: one line that is redrawn on a terminal, or a few lines in a log. */
export function createProgress(games: number, maze: string): Progress {
  const { stderr } = process;
  // A pipe's reader may print to the same terminal, in the middle of a live line.
  const isLive = stderr.isTTY && process.env.TERM !== 'dumb' && !fstatSync(process.stdout.fd).isFIFO();
  const describe = (gameNumber: number, result: Result): string =>
    `Game ${gameNumber}/${games}: score ${result.score}, ${describeReach(maze, result)}`;
  let drawnAt = -Infinity;

  return {
    playing(gameNumber, sofar) {
      if (!isLive || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = '█'.repeat(((gameNumber - 1) / games) * BAR_WIDTH).padEnd(BAR_WIDTH, '░');
      stderr.write(`\r${`${bar} ${describe(gameNumber, sofar)}`.slice(0, stderr.columns - 1)}\x1b[K`);
    },
    finished(gameNumber, result) {
      const isDue = gameNumber % Math.ceil(games / MOST_LOGGED_LINES) === 0 || gameNumber === games;
      if (!isLive && isDue) console.error(describe(gameNumber, result));
    },
    print(text) {
      if (isLive) stderr.write('\r\x1b[K');
      console.log(text);
    },
  };
}
