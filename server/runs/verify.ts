import { setImmediate } from 'node:timers/promises';
import { advance, isFinished, startPlayback } from '../../shared/maze-game/playback.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import { judgeReplay, type RunResult } from '../../shared/maze-game/verify.ts';
import { createQueues } from '../http/queues.ts';

/** Three minutes of play, and a millisecond or two of replay. */
const TICKS_PER_SLICE = 10_800;
const MAX_WAITING_RUNS_PER_PLAYER = 64;

const enqueue = createQueues(MAX_WAITING_RUNS_PER_PLAYER);
let lastTurn: Promise<void> = Promise.resolve();

/** Replays a well-formed run without holding up other requests: in slices, and one run per player at a time. */
export function verifyInTurn(playerId: string, run: Run): Promise<RunResult> {
  return enqueue(playerId, async () => {
    const playback = startPlayback(run);
    advance(playback, TICKS_PER_SLICE);
    while (!isFinished(playback)) {
      await nextTurn();
      advance(playback, TICKS_PER_SLICE);
    }
    return judgeReplay(playback);
  });
}

/** However many long runs are being replayed, they get one slice between them per turn of the event loop. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}
