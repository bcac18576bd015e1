import { first, rest } from './direction.ts';
import { type Maze, MAX_TILES, neighbour, type Tile } from './maze.ts';

const queue = new Uint16Array(MAX_TILES);

/**
 * The steps from one walkable tile to another, tunnel included. The maze keeps a row of answers for
 * each destination, filled when first needed. It holds steps plus one, so that 0 means "not yet".
 */
export function distance(maze: Maze, from: Tile, to: Tile): number {
  const { distances, places, walkable } = maze;
  const row = places[to] * (walkable.length + 1);
  if (distances[row + places[from]] === 0) flood(maze, to, row);
  return distances[row + places[from]] - 1;
}

function flood(maze: Maze, source: Tile, row: number): void {
  const { distances, places } = maze;
  distances[row + places[source]] = 1;
  queue[0] = source;
  for (let head = 0, tail = 1; head < tail; head++) {
    const tile = queue[head];
    const onward = distances[row + places[tile]] + 1;
    for (let exits = maze.exits[tile]; exits !== 0; exits = rest(exits)) {
      const next = neighbour(maze, tile, first(exits));
      if (distances[row + places[next]] !== 0) continue;
      distances[row + places[next]] = onward;
      queue[tail++] = next;
    }
  }
}
