import { record, startRecording, toRun } from '../../../../shared/maze-game/recording.ts';
import type { Run, RunStart } from '../../../../shared/maze-game/run.ts';
import { TICKS_PER_SECOND } from '../../../../shared/maze-game/state.ts';
import type { PilotName } from '../../../../shared/pilots/pilot.ts';
import { type Move, type MovesRequest, startPilotWorker } from '../../pilots/pilot-messages.ts';

/** The pilot gives up here: Lookahead's whole game would take long to work out, and an hour to match. */
const RIVAL_TICKS = 4 * 60 * TICKS_PER_SECOND;

/** The same pilot and start always give the same run, so a resumed race need not store it. */
export async function pilotsRun(pilot: PilotName, start: RunStart): Promise<Run> {
  const worker = startPilotWorker();
  worker.postMessage({ pilot, start, ticks: RIVAL_TICKS, explain: false } satisfies MovesRequest);
  const { data: moves } = await new Promise<MessageEvent<Move[]>>((resolve, reject) => {
    worker.addEventListener('message', resolve);
    worker.addEventListener('error', reject);
  }).finally(() => worker.terminate());

  const recording = startRecording(start);
  for (const { input } of moves) record(recording, input);
  return toRun(recording);
}
