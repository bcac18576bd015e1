import { expect, test } from 'vitest';
import { DIRECTIONS, includes } from '../../../shared/maze-game/direction.ts';
import { distance } from '../../../shared/maze-game/distance.ts';
import { type Maze, neighbour, type Tile } from '../../../shared/maze-game/maze.ts';
import { buildMaze } from '../../../shared/maze-game/mazes/layout.ts';
import { loadMaze } from '../../../shared/maze-game/mazes/load.ts';

/** A corridor that is longer than the way round it, one that ends where it began, and a dead end. */
const AWKWARD = buildMaze('awkward', [
  '#############',
  '#.......#...#',
  '#.#####.#.#.#',
  '#.#...#.#...#',
  '#...#.....###',
  '###...#.#####',
  '#######.#####',
  '#############',
]);

/** Tile by tile, outwards. */
function stepsFrom(maze: Maze, source: Tile): Map<Tile, number> {
  const steps = new Map([[source, 0]]);
  for (const [tile, count] of steps) {
    for (const exit of DIRECTIONS.filter((each) => includes(maze.exits[tile], each))) {
      const next = neighbour(maze, tile, exit);
      if (!steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

const NAMES = ['main', 'daily/1/2030-01-01', 'gen/1/31x45/00000001', 'stage/1/1', 'stage/1/20'];

test.each([AWKWARD, ...NAMES.map(loadMaze)])(
  'every distance in $name is that of the shortest path',
  (maze) => {
    const wrong = maze.walkable.flatMap((to) =>
      [...stepsFrom(maze, to)].filter(([from, steps]) => distance(maze, from, to) !== steps),
    );
    expect(wrong).toEqual([]);
  },
);
