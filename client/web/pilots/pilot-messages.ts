import type { Input } from '../../../shared/maze-game/direction.ts';
import type { RunStart } from '../../../shared/maze-game/run.ts';
import type { Intent, PilotName } from '../../../shared/pilots/pilot.ts';
// oxlint-disable-next-line import/default -- The default export is Vite's: the worker's address.
import workerUrl from './pilot-worker.ts?worker&url';

/** A worker plays one game. It answers each request with that game's next moves, fewer once it is over. */
export interface MovesRequest {
  pilot: PilotName;
  start: RunStart;
  ticks: number;
  /** Whether to say what it was thinking, every few ticks. */
  explain: boolean;
}

export interface Move {
  input: Input;
  intent?: Intent;
}

export function startPilotWorker(): Worker {
  return new Worker(workerUrl, { type: 'module' });
}
