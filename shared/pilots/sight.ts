// What both pilots read off the screen, and how they turn a route into presses.
import { type Direction, DOWN, first, includes, opposite, RIGHT } from '../maze-game/direction.ts';
import { distance } from '../maze-game/distance.ts';
import { DOT, ENERGIZER, type Maze, neighbour, TILE, type Tile, tileAt } from '../maze-game/maze.ts';
import { unitsToCentre } from '../maze-game/movement.ts';
import type { Actor, Game, Ghost } from '../maze-game/state.ts';
import { FAR, nearestByPath } from '../maze-game/steering.ts';

export function isEdible(ghost: Ghost): boolean {
  return ghost.place === 'maze' && ghost.mode === 'frightened';
}

export function isRoaming(ghost: Ghost): boolean {
  return ghost.place === 'maze' && (ghost.mode === 'chase' || ghost.mode === 'scatter');
}

export function fruitTile({ maze, fruitTicks }: Game): Tile | null {
  return fruitTicks > 0 ? tileAt(maze, maze.landmarks!.fruit.x, maze.landmarks!.fruit.y) : null;
}

/** Along the maze, from an actor to the centre of a tile. */
export function unitsToTile(maze: Maze, actor: Actor, tile: Tile): number {
  return distance(maze, actor.tile, tile) * TILE + detour(maze, actor, tile);
}

export function unitsBetween(maze: Maze, actor: Actor, other: Actor): number {
  return unitsToTile(maze, actor, other.tile) + detour(maze, other, actor.tile);
}

/** What standing off its own tile's centre adds to an actor's way to a tile. Negative for a head start. */
function detour(maze: Maze, actor: Actor, tile: Tile): number {
  return detourOnAxis(maze, actor, tile, RIGHT) + detourOnAxis(maze, actor, tile, DOWN);
}

function detourOnAxis(maze: Maze, actor: Actor, tile: Tile, axis: Direction): number {
  const units = unitsToCentre(actor, axis);
  if (units === 0) return 0;
  const side = units < 0 ? axis : opposite(axis);
  const leads =
    includes(maze.exits[actor.tile], side) &&
    distance(maze, neighbour(maze, actor.tile, side), tile) < distance(maze, actor.tile, tile);
  return leads ? -Math.abs(units) : Math.abs(units);
}

/** The first step of a shortest path. */
export function exitToward(maze: Maze, from: Tile, to: Tile): Direction {
  return first(nearestByPath(maze, from, maze.exits[from], to));
}

/** What to press to leave the player's tile by an exit. Without cornering, a missed turn means going back. */
export function pressFor({ rules, player }: Game, exit: Direction): Direction {
  const missed = !rules.cornering && exit !== player.direction && unitsToCentre(player, player.direction) < 0;
  return missed ? opposite(player.direction) : exit;
}

/** Dot or energizer, unless `kind` names one. On an empty board, the player's own tile. */
export function nearestDot({ maze, player, dots }: Game, kind: number = DOT | ENERGIZER): Tile {
  let nearest = player.tile;
  let least = FAR;
  for (const tile of maze.walkable) {
    const away = dots[tile] & kind ? distance(maze, tile, player.tile) : FAR;
    if (away >= least) continue;
    least = away;
    nearest = tile;
  }
  return nearest;
}

/** What is left of a path for a player now on `tile`: nothing, once it has strayed or been set out again. */
export function remainingPath(path: Tile[], tile: Tile): Tile[] {
  return path.includes(tile) ? path.slice(path.indexOf(tile)) : [];
}
