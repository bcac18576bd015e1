import { LAST_SECONDS, secondsLeft } from '../../../shared/maze-game/clock.ts';
import { distance } from '../../../shared/maze-game/distance.ts';
import type { Game } from '../../../shared/maze-game/state.ts';

/** A clock starts to press with this long to go. */
const PRESSING_SECONDS = 60;

/** What the music follows. */
export interface Mood {
  /** Along the maze, to the nearest ghost that can catch the player. */
  tilesToDanger: number;
  isHunting: boolean;
  /** From 0 to 1, as the clock runs out, or without one the dots. */
  urgency: number;
  isFinale: boolean;
  multiplier: number;
}

export function moodOf(game: Game): Mood {
  const { maze, player, ghosts, dotsLeft, frightTicks, rush } = game;
  const chasers = ghosts.filter(
    ({ place, mode }) => place === 'maze' && (mode === 'chase' || mode === 'scatter'),
  );
  const seconds = secondsLeft(game);
  const shareLeft =
    seconds === null
      ? dotsLeft / maze.dotCount
      : (seconds - LAST_SECONDS) / (PRESSING_SECONDS - LAST_SECONDS);
  return {
    tilesToDanger: Math.min(...chasers.map(({ tile }) => distance(maze, tile, player.tile))),
    isHunting: frightTicks > 0,
    urgency: Math.min(Math.max(1 - shareLeft, 0), 1),
    isFinale: seconds !== null && seconds <= LAST_SECONDS,
    multiplier: rush.multiplier,
  };
}
