// A pilot thinks here, so that its search never costs the page a frame.
import { loadExpansion } from '#expansion';
import { createGame } from '../../../shared/maze-game/game.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { step } from '../../../shared/maze-game/step.ts';
import { createPilot } from '../../../shared/pilots/create-pilot.ts';
import type { Pilot } from '../../../shared/pilots/pilot.ts';
import type { Move, MovesRequest } from './pilot-messages.ts';

const TICKS_PER_INTENT = 4;

let flight: { pilot: Pilot; game: Game } | undefined;

/** Requests wait on this one promise, and so are answered in order. */
const loading = loadExpansion();

addEventListener('message', ({ data }: MessageEvent<MovesRequest>) => void loading.then(() => answer(data)));

function answer(data: MovesRequest): void {
  const { pilot, game } = (flight ??= { pilot: createPilot(data.pilot), game: createGame(data.start) });
  const moves: Move[] = [];
  while (moves.length < data.ticks && game.phase !== 'over') {
    const input = pilot.steer(game);
    const explains = data.explain && game.tick % TICKS_PER_INTENT === 0;
    moves.push({ input, intent: explains ? pilot.intent(game) : undefined });
    step(game, input);
  }
  postMessage(moves);
}
