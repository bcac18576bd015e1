import type { Input } from '../maze-game/direction.ts';
import type { Tile } from '../maze-game/maze.ts';
import type { Game } from '../maze-game/state.ts';

export const PILOT_NAMES = ['gator', 'lookahead'] as const;
export type PilotName = (typeof PILOT_NAMES)[number];

/** What a pilot is doing, in words to show. */
export type Activity =
  | 'eating dots'
  | 'going for the pill'
  | 'waiting by the pill'
  | 'taking the pill'
  | 'hunting a ghost'
  | 'going for the fruit'
  | 'wandering'
  | 'fleeing';

export interface Intent {
  activity: Activity;
  /** The tiles that it means to walk, from the player's own. Two in a row may be the tunnel's ends. */
  path: Tile[];
}

/** Plays one game. It sees what a player sees, and never reads the run's generator or changes the game. */
export interface Pilot {
  /** What to press on the next tick. Ask once before every tick. */
  steer(game: Game): Input;
  /** The thinking behind the last `steer`, for display. */
  intent(game: Game): Intent;
}
