import { record, type Recording, startRecording } from '../maze-game/recording.ts';
import { MAX_RUN_TICKS, type RunStart } from '../maze-game/run.ts';
import type { Pilot } from './pilot.ts';

/** Lets a fresh pilot play one game to its end, or until it gives up at `maxTicks`. */
export function autoplay(pilot: Pilot, start: RunStart, maxTicks = MAX_RUN_TICKS): Recording {
  const recording = startRecording(start);
  const { game } = recording;
  while (game.phase !== 'over' && game.tick < maxTicks) record(recording, pilot.steer(game));
  return recording;
}
