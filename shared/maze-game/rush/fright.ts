import { clockMode } from '../classic/modes.ts';
import { turnRound } from '../movement.ts';
import type { Game } from '../state.ts';

const FRIGHT_TICKS = 360;

/** An energizer eaten during a fright starts it afresh, and keeps the chain. */
export function frighten(game: Game): void {
  game.frightTicks = FRIGHT_TICKS;
  for (let i = 0; i < game.ghosts.length; i++) {
    const ghost = game.ghosts[i];
    if (ghost.mode === 'returning') continue;
    ghost.mode = 'frightened';
    if (ghost.place === 'maze') turnRound(ghost);
  }
}

/** It runs its full time even with no ghost left to eat, which is the time to reach another energizer. */
export function runFrightClock(game: Game): void {
  if (game.frightTicks > 0 && --game.frightTicks === 0) endFright(game);
}

export function endFright(game: Game): void {
  game.frightTicks = 0;
  game.captures = 0;
  for (let i = 0; i < game.ghosts.length; i++) {
    if (game.ghosts[i].mode === 'frightened') game.ghosts[i].mode = clockMode(game);
  }
}
