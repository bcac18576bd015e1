import { hash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, includes } from '../../../shared/maze-game/direction.ts';
import { distance } from '../../../shared/maze-game/distance.ts';
import { createGame } from '../../../shared/maze-game/game.ts';
import { DOT, ENERGIZER, type Maze, neighbour, type Tile, tileAt } from '../../../shared/maze-game/maze.ts';
import { loadMaze } from '../../../shared/maze-game/mazes/load.ts';
import { arenaMaze, dailyMaze, hunterMaze, parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { stageOf } from '../../../shared/maze-game/tour/stages.ts';
import { idOf } from '../../support/positions.ts';

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const seedOf = (seed: number) => idOf(seed).slice(-8);
const dayOf = (day: number) => new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);

function neighboursOf(maze: Maze, tile: Tile): Tile[] {
  return DIRECTIONS.filter((exit) => includes(maze.exits[tile], exit)).map((exit) =>
    neighbour(maze, tile, exit),
  );
}

/** A depth-first walk. A step is a bridge if nothing beyond it leads back to an earlier tile. */
function explore(maze: Maze) {
  const order = new Map<Tile, number>();
  let bridges = 0;
  const visit = (tile: Tile, from: Tile): number => {
    const place = order.size;
    order.set(tile, place);
    const onward = neighboursOf(maze, tile).filter((next) => next !== from);
    const earliest = Math.min(place, ...onward.map((next) => order.get(next) ?? visit(next, tile)));
    if (earliest === place && place > 0) bridges++;
    return earliest;
  };
  visit(maze.walkable[0], -1);
  return { reached: order.size, bridges };
}

function expectSound(maze: Maze): void {
  const { name, cols, rows, terrain, dots, walkable } = maze;
  const open = new Set(walkable);
  const mirror = (tile: Tile) => tile + cols - 1 - 2 * (tile % cols);
  const onEdge = (tile: Tile) => tile < cols || tile >= cols * (rows - 1) || tile % cols === 0;
  expect({
    name,
    ...explore(maze),
    unmirrored: terrain.filter(
      (kind, tile) => kind !== terrain[mirror(tile)] || dots[tile] !== dots[mirror(tile)],
    ),
    deadEnds: walkable.filter((tile) => neighboursOf(maze, tile).length < 2),
    openBlocks: walkable.filter((tile) => [1, cols, cols + 1].every((offset) => open.has(tile + offset))),
    leaks: walkable.filter((tile) => onEdge(tile) && terrain[tile] !== 'tunnel'),
  }).toEqual({
    name,
    reached: walkable.length,
    bridges: 0,
    unmirrored: [],
    deadEnds: [],
    openBlocks: [],
    leaks: [],
  });
}

function expectFitForClassic(maze: Maze): void {
  expectSound(maze);
  expect([maze.cols, maze.rows]).toEqual([28, 31]);
  expect(maze.dots.filter((dot) => dot === ENERGIZER)).toHaveLength(4);
  expect(maze.dotCount).toBeGreaterThan(170);
  const { porch, hearth, fruit, start } = maze.landmarks!;
  const ground = [porch, hearth, fruit, start].map(({ x, y }) => maze.terrain[tileAt(maze, x, y)]);
  expect(ground).toEqual(['corridor', 'house', 'corridor', 'corridor']);
  const mouths = maze.walkable.filter((tile) => tile % 28 === 0);
  expect(mouths.map((tile) => distance(maze, tile, tile + 27))).toEqual([1]);
}

/** Nine mazes in ten, at least, lie within the arcade's range on each measure. */
function expectArcadeProportions(mazes: Maze[]): void {
  const measures = mazes.map((maze) => {
    const degrees = maze.walkable.map((tile) => neighboursOf(maze, tile).length);
    const junctions = degrees.filter((degree) => degree > 2).length;
    const loops = degrees.reduce((sum, degree) => sum + degree) / 2 - degrees.length + 1;
    return { junctions, loops, corridorPercent: Math.round(100 - (100 * junctions) / degrees.length) };
  });
  const share = (measure: keyof (typeof measures)[0], least: number, most: number) =>
    measures.filter((maze) => maze[measure] >= least && maze[measure] <= most).length / mazes.length;
  expect(share('junctions', 34, 44)).toBeGreaterThanOrEqual(0.9);
  expect(share('loops', 21, 24)).toBeGreaterThanOrEqual(0.9);
  expect(share('corridorPercent', 86, 89)).toBeGreaterThanOrEqual(0.9);
}

describe('mazes', () => {
  test('main has 240 dots, 4 energizers, a house and a tunnel', () => {
    const maze = loadMaze('main');
    expectFitForClassic(maze);
    expectArcadeProportions([maze]);
    expect(maze.dots.filter((dot) => dot === DOT)).toHaveLength(240);
  });

  test('200 days of Daily mazes are sound, and hardly ever alike', () => {
    const mazes = range(1, 200).map((day) => loadMaze(dailyMaze(dayOf(day))));
    mazes.forEach(expectFitForClassic);
    expectArcadeProportions(mazes);
    expect(new Set(mazes.map((maze) => maze.terrain.join())).size).toBeGreaterThan(195);
  });

  test('50 arenas are sound, and none is the Daily whose date has the same digits', () => {
    const days = range(1, 50).map(dayOf);
    const mazes = days.map((day) => loadMaze(arenaMaze(day.replaceAll('-', ''))));
    mazes.forEach(expectFitForClassic);
    const plans = [...mazes, ...days.map((day) => loadMaze(dailyMaze(day)))].map((maze) =>
      maze.terrain.join(),
    );
    expect(new Set(plans).size).toBe(100);
  });

  test("the Tour's twenty mazes are sound and all different, and a game has a timer for each gate and rocket", () => {
    const games = range(1, 20).map((number) =>
      createGame({ id: idOf(1), rules: 'tour/1', maze: `stage/1/${number}` }),
    );
    for (const { maze, tour } of games) {
      const { gates, rockets } = stageOf(maze);
      expectSound(maze);
      expect(gates.length + rockets.length).toBeLessThanOrEqual(tour.timers.length);
      expect(gates.filter((tile) => neighboursOf(maze, tile).length > 2)).toEqual([]);
    }
    expect(new Set(games.map(({ maze }) => maze.terrain.join())).size).toBe(20);
  });

  test('a generated maze of every legal size is sound, full of dots and fills its frame', () => {
    const sizes = range(15, 45).flatMap((cols) => range(15, cols > 31 ? 31 : 45).map((rows) => [cols, rows]));
    for (const [index, [cols, rows]] of sizes.entries()) {
      const maze = loadMaze(hunterMaze(cols, rows, seedOf(index)));
      expectSound(maze);
      expect([maze.cols, maze.rows, maze.dotCount]).toEqual([cols, rows, maze.walkable.length]);
      expect([maze.walkable[0], maze.walkable.at(-1)]).toEqual([cols + 1, cols * (rows - 1) - 2]);
    }
  });

  test("at 28×31, generated mazes have the arcade's proportions", () => {
    expectArcadeProportions(range(1, 200).map((seed) => loadMaze(hunterMaze(28, 31, seedOf(seed)))));
  });

  test('Dailies, and generated mazes of 527 sizes, are those that the first release makes', () => {
    const names = range(15, 45).flatMap((side) => [
      dailyMaze(dayOf(side)),
      ...range(15, 31).map((other) => hunterMaze(side, other, `${side}${other}`)),
    ]);
    const plans = names.map(loadMaze).map(({ terrain, dots }) => [terrain, dots]);
    expect(hash('md5', plans.join())).toBe('343bd8c5d87c769fa331d3de6a309e60');
  });

  test('a maze is kept while it is in use, and built the same again once others have pushed it out', () => {
    const name = dailyMaze('2027-01-01');
    const maze = loadMaze(name);
    expect(loadMaze(name)).toBe(maze);
    for (const seed of range(1, 20)) loadMaze(hunterMaze(15, 15, seedOf(seed)));
    expect(loadMaze(name) === maze).toBe(false);
    expect(loadMaze(name).terrain).toEqual(maze.terrain);
  });
});

describe('maze names', () => {
  test.each([
    'main',
    'daily/1/2028-02-29',
    'daily/1/2000-02-29',
    'arena/1/0123abcd',
    'gen/1/15x45/00000000',
    'gen/1/45x31/0123abcd',
  ])('%s is one', (name) => expect(parseMazeName(name)).not.toBeNull());

  test.each([
    '',
    'Main',
    'main\n',
    'daily/1/2027-1-1',
    'daily/2/2027-01-01',
    'daily/1/2027-01-01/',
    ...['2027-02-29', '2100-02-29', '2027-04-31', '2027-13-01', '2027-00-10', '2027-01-00'].map(dailyMaze),
    ...['14x20', '20x14', '32x32', '31x46', '46x31', '015x20', '99999x99999'].map(
      (size) => `gen/1/${size}/0123abcd`,
    ),
    ...['0123ABCD', '0123abc', '0123abcde'].flatMap((seed) => [`gen/1/20x20/${seed}`, `arena/1/${seed}`]),
  ])('%j is not', (name) => expect(parseMazeName(name)).toBeNull());

  test.each([
    [21.7, 35.2, '21x35'],
    [3, 400, '15x45'],
    [80, 60, '45x31'],
    [40, 40, '31x40'],
  ])('a screen of %d by %d tiles gets a maze of %s', (cols, rows, size) => {
    expect(hunterMaze(cols, rows, '0123abcdef')).toBe(`gen/1/${size}/0123abcd`);
  });

  test('any text is either refused, or names a sound maze', () => {
    const nearMiss = fc.stringMatching(
      /^(daily\/1\/\d{4}-[01]\d-[0-3]\d|gen\/1\/[0-4]\dx[0-4]\d\/[0-9a-f]{7,8})$/,
    );
    const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearMiss), (name) => {
      if (parseMazeName(name)) expectSound(loadMaze(name));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
