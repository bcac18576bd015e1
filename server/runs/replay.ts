import { setImmediate } from 'node:timers/promises';
import { advance, isFinished, startPlayback } from '../../shared/maze-game/playback.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import { judgeReplay, type RunResult } from '../../shared/maze-game/verify.ts';

/** Three minutes of play, and a millisecond or two of replay. */
const TICKS_PER_SLICE = 10_800;

/** Replays a well-formed run a slice at a time, so that a short run never waits for the whole of a long one. */
export async function replayInSlices(run: Run): Promise<RunResult> {
  const playback = startPlayback(run);
  advance(playback, TICKS_PER_SLICE);
  while (!isFinished(playback)) {
    await setImmediate();
    advance(playback, TICKS_PER_SLICE);
  }
  return judgeReplay(playback);
}
