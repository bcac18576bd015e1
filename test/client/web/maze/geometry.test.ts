import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  fitViewport,
  toCanvas,
  toMazeDirection,
  toScreenDirection,
} from '../../../../client/web/maze/viewport.ts';
import { wallOutlines } from '../../../../client/web/maze/wall-outlines.ts';
import { DIRECTIONS, STEP_X, STEP_Y } from '../../../../shared/maze-game/direction.ts';
import { centreOf, type Point, TILE } from '../../../../shared/maze-game/maze.ts';
import { loadMaze } from '../../../../shared/maze-game/mazes/load.ts';
import { hunterMaze } from '../../../../shared/maze-game/mazes/names.ts';

const side = fc.integer({ min: 15, max: 45 });
const mazeNames = fc.oneof(
  fc.constantFrom('main', 'daily/1/2027-01-01'),
  fc.tuple(side, side, fc.nat()).map(([cols, rows, seed]) => hunterMaze(cols, rows, seed.toString(16))),
);

/** By the even-odd rule, along a ray to the right. */
function isInside(outlines: Point[][], { x, y }: Point) {
  const crossings = outlines.flatMap((corners) =>
    corners.filter((corner, index) => corner.x > x && corner.y > y !== corners.at(index - 1)!.y > y),
  );
  return crossings.length % 2 === 1;
}

test('the outlines enclose the centre of every wall tile, and of no other', () => {
  fc.assert(
    fc.property(mazeNames, (name) => {
      const maze = loadMaze(name);
      const outlines = wallOutlines(maze);
      const enclosed = maze.terrain.map((_, tile) => {
        const { x, y } = centreOf(maze, tile);
        return isInside(outlines, { x: x / TILE, y: y / TILE });
      });
      expect(enclosed).toEqual(maze.terrain.map((terrain) => terrain === 'wall'));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a tall maze is turned on a wide screen, and Classic never is', () => {
  expect(fitViewport(loadMaze(hunterMaze(19, 35, '1')), 700, 380)).toMatchObject({
    turned: true,
    width: 700,
    height: 380,
  });
  expect(fitViewport(loadMaze('main'), 700, 310)).toMatchObject({ turned: false, width: 280, height: 310 });
});

test.each(DIRECTIONS)('in a turned view, direction %i moves the way that it looks', (onScreen) => {
  const viewport = fitViewport(loadMaze(hunterMaze(19, 35, '1')), 700, 380);
  const inMaze = toMazeDirection(viewport, onScreen);
  const from = toCanvas(viewport, { x: 5 * TILE, y: 5 * TILE });
  const to = toCanvas(viewport, { x: (5 + STEP_X[inMaze]) * TILE, y: (5 + STEP_Y[inMaze]) * TILE });

  expect([to.x - from.x, to.y - from.y]).toEqual([20 * STEP_X[onScreen], 20 * STEP_Y[onScreen]]);
  expect(toScreenDirection(viewport, inMaze)).toBe(onScreen);
});
