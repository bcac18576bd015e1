import { formatDuration } from '../../../shared/maze-game/duration.ts';
import { type Recording, startRecording, toRun } from '../../../shared/maze-game/recording.ts';
import { createPilot, type PilotChoice } from '../../../shared/pilots/create-pilot.ts';
import { closePrompt } from '../io/prompt.ts';
import { isFullTerminal } from '../io/terminal.ts';
import { printable } from '../io/text.ts';
import { chooseStart, type StartOptions } from '../runs/choose-start.ts';
import { describeReach, modeTitle } from '../runs/describe.ts';
import { checkWritable, saveRun } from '../runs/save.ts';
import { runCabinet } from './cabinet.ts';
import { gridToFill } from './layout.ts';
import { windowSize } from './screen.ts';
import { createSession } from './session.ts';

export interface MazeOptions extends StartOptions {
  pilot?: PilotChoice;
  relaxed?: boolean;
  save?: string;
}

function checkTerminal(): void {
  if (isFullTerminal()) return;
  const isPiped = !process.stdin.isTTY || !process.stdout.isTTY;
  throw new Error(
    isPiped
      ? 'The maze needs a terminal, not a pipe or a file. "autoplay" plays it without one.'
      : 'The maze needs a terminal that can move its cursor, and this one has TERM=dumb.',
  );
}

function conclude(recording: Recording, path: string | undefined): void {
  const run = toRun(recording);
  const reached = describeReach(run.maze, recording.game);
  console.log(
    `Game over. ${modeTitle(run)}: score ${run.score}, ${reached}, in ${formatDuration(run.ticks)}.`,
  );
  if (path === undefined) return;
  saveRun(path, run);
  console.log(`Saved to ${printable(path)}.`);
}

/** Checks all that could go wrong, and returns what plays the game. */
export function prepareMaze(id: string, options: MazeOptions): () => Promise<void> {
  const start = chooseStart(id, options, gridToFill(windowSize()));
  checkTerminal();
  if (options.save !== undefined) checkWritable(options.save);

  return async () => {
    closePrompt();
    const recording = { ...startRecording(start), relaxed: options.relaxed };
    const signal = await runCabinet(createSession(recording, options.pilot && createPilot(options.pilot)));
    try {
      conclude(recording, options.save);
    } finally {
      // Dying of the signal tells a shell or a supervisor what happened, and ends the REPL too.
      if (signal) process.kill(process.pid, signal);
    }
  };
}
