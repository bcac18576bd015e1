import type { Input } from './direction.ts';
import { type Events, NO_EVENTS } from './events.ts';
import { formatChange, LONGEST_CHANGE } from './inputs.ts';
import { endGame } from './phases.ts';
import { replay } from './playback.ts';
import { paceOf } from './relaxed.ts';
import { emptyRun, MAX_INPUTS_LENGTH, type Run, type RunStart } from './run.ts';
import type { Game } from './state.ts';
import { step } from './step.ts';

/** A game being played, with the inputs so far. */
export interface Recording {
  readonly id: string;
  readonly game: Game;
  inputs: string;
  lastChangeTick: number;
  /** Whoever plays a tick at the relaxed pace sets it, for good. */
  relaxed?: boolean;
}

export function startRecording(start: RunStart): Recording {
  return resumeRecording(emptyRun(start));
}

/** Carries on from what `toRun` gave. */
export function resumeRecording(run: Run): Recording {
  const { game, cursor } = replay(run);
  const recording = {
    id: run.id,
    game,
    inputs: run.inputs,
    lastChangeTick: cursor.tick,
    relaxed: run.relaxed,
  };
  endIfFull(recording);
  return recording;
}

/** Steps the game by one tick, noting the input if it is a change. */
export function record(recording: Recording, input: Input): Events {
  const { game } = recording;
  if (game.phase === 'over') return NO_EVENTS;
  if (input !== null && input !== game.player.turn) {
    recording.inputs += formatChange(game.tick - recording.lastChangeTick, input);
    recording.lastChangeTick = game.tick;
  }
  return step(game, input) | endIfFull(recording);
}

/** Ends the game while the run is still within its limit, so that an honest run is never refused. */
function endIfFull({ game, inputs }: Recording): Events {
  return inputs.length + LONGEST_CHANGE > MAX_INPUTS_LENGTH ? endGame(game) : NO_EVENTS;
}

/** The run so far. It is valid at every tick, so to give up is simply to stop here. */
export function toRun(recording: Recording): Run {
  const { id, game, inputs } = recording;
  return {
    id,
    rules: game.rules.name,
    maze: game.maze.name,
    ticks: game.tick,
    inputs,
    score: game.score,
    ...paceOf(recording),
  };
}
