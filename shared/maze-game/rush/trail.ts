// A pattern of dots is a trail: it leaves the maze's axis by one gate, winds through a half, and comes
// back by another. The next trail starts across from there, so a clean run never has to stop.
import { first, LEFT, only, rest } from '../direction.ts';
import { colOf, type Maze, MAX_TILES, neighbour, NO_DOT, type Tile } from '../maze.ts';
import { drawBelow, drawBetween, drawFrom } from '../random.ts';
import { drawExit } from '../steering.ts';

// The least length that is wanted is drawn between these, and eased after each walk that falls short.
const SHORT_TILES = 36;
const LONG_TILES = 60;
const EASING_TILES = 3;

const WARM_UP_DRAWS = 12;

/** In the left half. The right one mirrors it. */
export interface Trail {
  /** From gate to gate. A gate is a corridor's last tile before the axis. */
  readonly tiles: Uint16Array;
  length: number;
  /** Off the trail, so that it is always a detour. */
  energizer: Tile;
}

// Reused, so that a refill allocates nothing.
const trail: Trail = { tiles: new Uint16Array(MAX_TILES), length: 0, energizer: 0 };
const visited = new Uint8Array(MAX_TILES);
const random = new Int32Array(4);

/**
 * The trail of a level, which holds until the next call. It owes nothing to the run's id, so that two
 * players in one maze are dealt the same patterns.
 */
export function drawTrail(maze: Maze, level: number, gateRow: number): Readonly<Trail> {
  seed(maze.name, level);
  const gate = gateRow * maze.cols + gateCol(maze);
  let least = drawBetween(random, SHORT_TILES, LONG_TILES);
  while (!walk(maze, gate, least)) least -= EASING_TILES;

  do trail.energizer = drawFrom(random, maze.walkable);
  while (!suitsEnergizer(maze, trail.energizer));
  return trail;
}

function gateCol(maze: Maze): number {
  return (maze.cols >> 1) - 1;
}

function seed(name: string, level: number): void {
  random.fill(level);
  for (let i = 0; i < name.length; i++) random[i & 3] = (random[i & 3] << 7) + name.charCodeAt(i);
  for (let i = 0; i < WARM_UP_DRAWS; i++) drawBelow(random, 1);
}

/** A random search in depth, whose stack is the trail. A half is connected, so with no least length it succeeds. */
function walk(maze: Maze, gate: Tile, least: number): boolean {
  const { tiles } = trail;
  visited.fill(0);
  tiles[0] = gate;
  tiles[1] = neighbour(maze, gate, LEFT);
  visited[gate] = 1;
  trail.length = 2;
  while (trail.length > 1) {
    const tile = tiles[trail.length - 1];
    visited[tile] = 1;
    if (colOf(maze, tile) === gateCol(maze)) {
      if (trail.length >= least) return true;
      trail.length--;
      continue;
    }
    const exits = freshExits(maze, tile);
    if (exits === 0) trail.length--;
    else tiles[trail.length++] = neighbour(maze, tile, drawExit(random, exits));
  }
  return false;
}

function freshExits(maze: Maze, tile: Tile): number {
  let fresh = 0;
  for (let exits = maze.exits[tile]; exits !== 0; exits = rest(exits)) {
    const next = neighbour(maze, tile, first(exits));
    if (visited[next] === 0 && maze.terrain[next] === 'corridor') fresh |= only(first(exits));
  }
  return fresh;
}

/** Where the maze has no dot of its own is too near the house, or in the tunnel. */
function suitsEnergizer(maze: Maze, tile: Tile): boolean {
  if (colOf(maze, tile) >= gateCol(maze) || maze.dots[tile] === NO_DOT) return false;
  for (let i = 0; i < trail.length; i++) if (trail.tiles[i] === tile) return false;
  return true;
}
