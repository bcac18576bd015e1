import { record, startRecording, toRun } from '../../../../shared/maze-game/recording.ts';
import type { RunStart } from '../../../../shared/maze-game/run.ts';
import { TICKS_PER_SECOND } from '../../../../shared/maze-game/state.ts';
import type { PilotName } from '../../../../shared/pilots/pilot.ts';
import type { Rival } from './plan.ts';
import { type Move, type MovesRequest, PILOT_TITLES, startPilotWorker } from '../../pilots/pilot-messages.ts';

/** The pilot gives up here: Lookahead's whole game would take long to work out, and an hour to match. */
const RIVAL_TICKS = 4 * 60 * TICKS_PER_SECOND;

/** The same pilot and start always give the same run, so a resumed race need not store it. */
export async function pilotAsRival(pilot: PilotName, start: RunStart): Promise<Rival> {
  const worker = startPilotWorker();
  worker.postMessage({ pilot, start, ticks: RIVAL_TICKS, explain: false } satisfies MovesRequest);
  const { data: moves } = await new Promise<MessageEvent<Move[]>>((resolve) =>
    worker.addEventListener('message', resolve),
  );
  worker.terminate();

  const recording = startRecording(start);
  for (const { input } of moves) record(recording, input);
  const run = toRun(recording);
  return { name: PILOT_TITLES[pilot], score: run.score, run: Promise.resolve(run) };
}
