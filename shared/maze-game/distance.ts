// Most mazes are made for one run, so distances are worked out as they are asked for, and the search for
// them steps from junction to junction.
import { type Direction, first, opposite, rest, without } from './direction.ts';
import { type Maze, neighbour, type Tile } from './maze.ts';

/** No distance is longer, so that one fits a byte. */
const MAX_STEPS = 255;

/** A junction joins it again whenever a shorter way there is found, so at most `MAX_STEPS` times. */
const queue = new Uint16Array(1 << 16);

/** The steps from one walkable tile to another, tunnel included. */
export function distance(maze: Maze, from: Tile, to: Tile): number {
  return (maze.distances[rowFor(maze, to) + maze.places[from]] ||= 1 + measure(maze, from, to)) - 1;
}

/** `distances` has a row for each destination. It holds steps plus one, so that 0 means "not yet". */
function rowFor({ places, walkable }: Maze, to: Tile): number {
  return places[to] * (walkable.length + 1);
}

/** Any tile that has not exactly two exits. */
function isJunction({ exits }: Maze, tile: Tile): boolean {
  return rest(exits[tile]) === 0 || rest(rest(exits[tile])) !== 0;
}

/** Where an exit leads. From the high bits down: the next junction, the direction of arrival, and the steps. */
type Way = number;
const endOf = (way: Way): Tile => way >> 10;
const stepsOf = (way: Way): number => way & MAX_STEPS;

function follow(maze: Maze, tile: Tile, exit: Direction): Way {
  const next = neighbour(maze, tile, exit);
  return (maze.ways[tile * 4 + exit] ||=
    1 +
    (isJunction(maze, next)
      ? (next * 4 + exit) << 8
      : follow(maze, next, first(without(maze.exits[next], opposite(exit))))));
}

/** A junction is its own way out, in no steps. */
function wayOut(maze: Maze, tile: Tile, exit: Direction): Way {
  return isJunction(maze, tile) ? tile << 10 : maze.ways[tile * 4 + exit] || follow(maze, tile, exit);
}

/** A path leads through an end of each tile's corridor, unless it stays within one. */
function measure(maze: Maze, from: Tile, to: Tile): number {
  let least = MAX_STEPS;
  for (let exits = maze.exits[to]; exits !== 0; exits = rest(exits)) {
    const way = wayOut(maze, to, first(exits));
    for (let others = maze.exits[from]; others !== 0; others = rest(others)) {
      const other = wayOut(maze, from, first(others));
      const entry = rowFor(maze, endOf(way)) + maze.places[endOf(other)];
      if (maze.distances[entry] === 0) search(maze, endOf(way));
      const arriveAlike = way >> 8 === other >> 8;
      const steps = arriveAlike
        ? Math.abs(way - other)
        : stepsOf(way) + maze.distances[entry] - 1 + stepsOf(other);
      least = Math.min(least, steps);
    }
  }
  return least;
}

/** Fills in the distances from every junction to this one. */
function search(maze: Maze, source: Tile): void {
  const { distances, places } = maze;
  const row = rowFor(maze, source);
  distances[row + places[source]] = 1;
  queue[0] = source;
  for (let head = 0, tail = 1; head < tail; head++) {
    const tile = queue[head];
    for (let exits = maze.exits[tile]; exits !== 0; exits = rest(exits)) {
      const way = maze.ways[tile * 4 + first(exits)] || follow(maze, tile, first(exits));
      const onward = distances[row + places[tile]] + stepsOf(way);
      const entry = row + places[endOf(way)];
      if (onward >= (distances[entry] || MAX_STEPS)) continue;
      distances[entry] = onward;
      queue[tail++] = endOf(way);
    }
  }
}
