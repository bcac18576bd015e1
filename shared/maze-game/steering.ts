import {
  type Direction,
  type DirectionSet,
  first,
  only,
  opposite,
  rest,
  STEP_X,
  STEP_Y,
  without,
} from './direction.ts';
import { distance } from './distance.ts';
import { colOf, type Maze, neighbour, rowOf, type Tile } from './maze.ts';
import { drawBelow, type Random } from './random.ts';
import type { Actor, Target } from './state.ts';

/** Farther than anything in a maze. */
export const FAR = 1000;

export function aimAtTile(maze: Maze, tile: Tile, target: Target): void {
  target.col = colOf(maze, tile);
  target.row = rowOf(maze, tile);
}

/** The exits of an actor's tile, without the way back. */
export function forwardExits(maze: Maze, actor: Actor): DirectionSet {
  return without(maze.exits[actor.tile], opposite(actor.direction));
}

/** The exits that leave the smallest Manhattan distance to the target. It ignores the tunnel. */
export function nearestByManhattan(
  maze: Maze,
  from: Tile,
  exits: DirectionSet,
  target: Target,
): DirectionSet {
  const across = target.col - colOf(maze, from);
  const down = target.row - rowOf(maze, from);
  let best = 0;
  let least = FAR;
  for (let left = exits; left !== 0; left = rest(left)) {
    const exit = first(left);
    const away = Math.abs(across - STEP_X[exit]) + Math.abs(down - STEP_Y[exit]);
    if (away < least) best = 0;
    if (away <= least) best |= only(exit);
    least = Math.min(least, away);
  }
  return best;
}

/** The exits that leave the shortest path to a walkable tile. */
export function nearestByPath(maze: Maze, from: Tile, exits: DirectionSet, to: Tile): DirectionSet {
  let best = 0;
  let least = FAR;
  for (let left = exits; left !== 0; left = rest(left)) {
    const exit = first(left);
    const away = distance(maze, neighbour(maze, from, exit), to);
    if (away < least) best = 0;
    if (away <= least) best |= only(exit);
    least = Math.min(least, away);
  }
  return best;
}

/** Breaks a tie. A single exit draws nothing from the generator. */
export function drawExit(random: Random, exits: DirectionSet): Direction {
  if (rest(exits) === 0) return first(exits);
  let count = 0;
  for (let left = exits; left !== 0; left = rest(left)) count++;
  let left = exits;
  for (let skip = drawBelow(random, count); skip > 0; skip--) left = rest(left);
  return first(left);
}
