import { type Events, NO_EVENTS } from '../../../../shared/maze-game/events.ts';
import { createGame } from '../../../../shared/maze-game/game.ts';
import type { RunStart } from '../../../../shared/maze-game/run.ts';
import { step } from '../../../../shared/maze-game/step.ts';
import type { Intent, PilotName } from '../../../../shared/pilots/pilot.ts';
import { advanceScene, createScene, type Scene } from '../../maze/scene.ts';
import { type Move, type MovesRequest, startPilotWorker } from '../../pilots/pilot-messages.ts';

/** Half a second at the highest speed. */
const LEAD_TICKS = 240;
const BATCH_TICKS = 60;

/** A pilot's live game. The pilot plays a little ahead in its worker, and this copy follows its moves. */
export class Flight {
  readonly scene: Scene;
  intent?: Intent;
  readonly #worker = startPilotWorker();
  readonly #request: MovesRequest;
  readonly #moves: Move[] = [];
  #requestedTicks = 0;

  constructor(pilot: PilotName, start: RunStart) {
    this.scene = createScene(createGame(start));
    this.#request = { pilot, start, ticks: BATCH_TICKS, explain: true };
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Move[]>) => this.#moves.push(...data));
    this.#askAhead();
  }

  /** Stands still if the pilot has not yet made up its mind. */
  tick(): Events {
    const move = this.#moves.shift();
    this.intent = move?.intent ?? this.intent;
    this.#askAhead();
    return advanceScene(this.scene, () => (move ? step(this.scene.game, move.input) : NO_EVENTS));
  }

  close(): void {
    this.#worker.terminate();
  }

  #askAhead(): void {
    for (; this.#requestedTicks < this.scene.game.tick + LEAD_TICKS; this.#requestedTicks += BATCH_TICKS) {
      this.#worker.postMessage(this.#request);
    }
  }
}
