import { DOWN, LEFT, RIGHT, UP } from '../direction.ts';
import { HALF_TILE, type Maze, TILE, type Tile, tileAt } from '../maze.ts';
import { setDown, slide } from '../movement.ts';
import { drawBelow } from '../random.ts';
import type { Game, Ghost } from '../state.ts';
import { clockMode } from './modes.ts';

const LEAVING_SPEED = 40;
const MAX_RELEASE_DELAY_TICKS = 59;

/** Blinky starts on the porch, and the others in their seats. */
export function seatGhost({ maze }: Game, ghost: Ghost): void {
  const { porch, hearth } = maze.landmarks!;
  ghost.mode = 'scatter';
  ghost.exitDirection = LEFT;
  if (ghost.name === 'blinky') {
    setDown(maze, ghost, porch, LEFT);
    enterMaze(ghost);
  } else {
    setDown(maze, ghost, hearth, UP);
    slide(maze, ghost, RIGHT, seatOffset(ghost));
    ghost.place = 'waiting';
  }
}

function seatOffset({ name }: Ghost): number {
  if (name === 'inky') return -2 * TILE;
  return name === 'clyde' ? 2 * TILE : 0;
}

/** The porch lies between two tiles. This is the one on the ghost's side, and so the nearer. */
export function porchTile(maze: Maze, ghost: Ghost): Tile {
  const { porch } = maze.landmarks!;
  return tileAt(maze, ghost.x < porch.x ? porch.x - TILE : porch.x, porch.y);
}

export function release(game: Game, ghost: Ghost): void {
  ghost.place = 'released';
  ghost.releaseTicks = drawBelow(game.random, MAX_RELEASE_DELAY_TICKS + 1);
}

/** To the middle of the house, then up through the door. */
export function leaveHouse(game: Game, ghost: Ghost): void {
  if (ghost.releaseTicks > 0) {
    ghost.releaseTicks--;
    return;
  }
  const { porch } = game.maze.landmarks!;
  ghost.place = 'leaving';
  glide(game.maze, ghost, porch.x, porch.y, LEAVING_SPEED);
  if (ghost.y !== porch.y) return;
  enterMaze(ghost);
  if (ghost.name === 'clyde') game.house.elroyWaits = false;
}

function enterMaze(ghost: Ghost): void {
  ghost.place = 'maze';
  ghost.direction = ghost.exitDirection;
  ghost.exitDirection = LEFT;
  ghost.untilCentre = HALF_TILE;
}

/** Down through the door, then across to its seat, where it revives. */
export function enterHouse(game: Game, ghost: Ghost, speed: number): void {
  const { hearth } = game.maze.landmarks!;
  const seatX = hearth.x + seatOffset(ghost);
  ghost.place = 'entering';
  glide(game.maze, ghost, ghost.y === hearth.y ? seatX : hearth.x, hearth.y, speed);
  if (ghost.x !== seatX || ghost.y !== hearth.y) return;
  ghost.mode = clockMode(game);
  ghost.place = 'waiting';
  if (ghost.name === 'blinky') release(game, ghost);
}

/** One tick's way to a point: across first, then up or down. */
function glide(maze: Maze, ghost: Ghost, x: number, y: number, speed: number): void {
  const across = x !== ghost.x;
  const gap = across ? x - ghost.x : y - ghost.y;
  if (across) ghost.direction = gap < 0 ? LEFT : RIGHT;
  else ghost.direction = gap < 0 ? UP : DOWN;
  slide(maze, ghost, ghost.direction, Math.min(speed, Math.abs(gap)));
}
