import { distance } from '../../../maze-game/distance.ts';
import type { Events } from '../../../maze-game/events.ts';
import type { Tile } from '../../../maze-game/maze.ts';
import type { Game } from '../../../maze-game/state.ts';
import { FAR } from '../../../maze-game/steering.ts';
import { isEdible } from '../../sight.ts';

/** How the pilot stands as it starts to search. */
export interface Appetite {
  /** The nearest dot. It draws the player on when none lies within the horizon. */
  food: Tile;
  /** From 1 just after a meal, down to 0. As it runs out, energizers are no longer worth saving. */
  patience: number;
}

/** What a future is worth beside its score, under some rules. Worth is in points, before any multiplier. */
export interface Taste {
  horizonTicks: number;
  death: number;
  /** For what happened on one tick. */
  bonus(future: Game, events: Events, appetite: Appetite): number;
  /** For what lies beyond the horizon, where a point is worth `weight`. */
  prospects(future: Game, weight: number, appetite: Appetite): number;
  /** What to improvise toward, if anything is better than the appetite's food. */
  prize(future: Game): Tile | null;
  /** Multiplies the odds of an exit that leads there. */
  prizeOdds: number;
}

export function nearestPrey({ maze, player, ghosts }: Game, withinTiles = FAR): Tile | null {
  let prey = null;
  let least = withinTiles;
  for (const ghost of ghosts) {
    const away = isEdible(ghost) ? distance(maze, ghost.tile, player.tile) : FAR;
    if (away >= least) continue;
    least = away;
    prey = ghost.tile;
  }
  return prey;
}
