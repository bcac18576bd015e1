import { type Events, NO_EVENTS } from './events.ts';
import { createGame } from './game.ts';
import { type InputCursor, nextChange, openInputs } from './inputs.ts';
import type { Run } from './run.ts';
import type { Game } from './state.ts';
import { step } from './step.ts';

/** A run being replayed. To go back, start again: a five-minute run takes a few milliseconds. */
export interface Playback {
  readonly run: Run;
  readonly game: Game;
  readonly cursor: InputCursor;
}

/** The run must be well formed: recorded here, or passed by `checkRun`. */
export function startPlayback(run: Run): Playback {
  return { run, game: createGame(run), cursor: openInputs(run.inputs) };
}

/** A run that was given up finishes with its game not over. */
export function isFinished({ run, game }: Playback): boolean {
  return game.tick >= run.ticks || game.phase === 'over';
}

/** Steps up to this many ticks, and returns the events of them all. */
export function advance(playback: Playback, ticks: number): Events {
  const { game, cursor } = playback;
  let events = NO_EVENTS;
  for (let left = ticks; left > 0 && !isFinished(playback); left--) {
    const input = cursor.tick === game.tick ? cursor.direction : null;
    if (input !== null) nextChange(cursor);
    events |= step(game, input);
  }
  return events;
}

/** The playback of a whole run, finished. */
export function replay(run: Run): Playback {
  const playback = startPlayback(run);
  advance(playback, run.ticks);
  return playback;
}
