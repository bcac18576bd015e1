import { describe, expect, test } from 'vitest';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../shared/maze-game/direction.ts';
import { distance } from '../../../shared/maze-game/distance.ts';
import { GAME_OVER } from '../../../shared/maze-game/events.ts';
import { blankGame } from '../../../shared/maze-game/game.ts';
import { HUNTER_RULES } from '../../../shared/maze-game/hunter/rules.ts';
import { centreOf } from '../../../shared/maze-game/maze.ts';
import { buildMaze } from '../../../shared/maze-game/mazes/layout.ts';
import { hunterMaze } from '../../../shared/maze-game/mazes/names.ts';
import { nextLevel } from '../../../shared/maze-game/phases.ts';
import { createRandom } from '../../../shared/maze-game/random.ts';
import { HUNTER } from '../../../shared/maze-game/run.ts';
import { PHASE_TICKS, type Pursuit } from '../../../shared/maze-game/state.ts';
import { step } from '../../../shared/maze-game/step.ts';
import {
  idOf,
  putGhost,
  putPlayer,
  type Square,
  startedGame,
  stepFor,
  stepUntil,
  tileOf,
  waysTaken,
} from '../../support/positions.ts';

const MAZE = buildMaze('sample', [
  '###############',
  '#.............#',
  '#.##.#####.##.#',
  '#.##.#####.##.#',
  '#.............#',
  '#.###########.#',
  '#.###########.#',
  '#.............#',
  '###############',
]);

function position(
  player: Square,
  ghost: Square,
  heading: Direction,
  pursuit: Partial<Pursuit> = {},
  id = '1',
) {
  const game = blankGame(HUNTER_RULES, MAZE, createRandom(id));
  nextLevel(game);
  stepFor(game, PHASE_TICKS.ready);
  putPlayer(game, player);
  putGhost(game, 'blinky', ghost, heading);
  Object.assign(game.pursuit, pursuit);
  return game;
}

const ways = (player: Square, ghost: Square, heading: Direction, pursuit: Partial<Pursuit> = {}) =>
  waysTaken((id) => ({ game: position(player, ghost, heading, pursuit, id), name: 'blinky' }));

describe('the ghost', () => {
  test('takes the exit nearest by Manhattan distance, though the other is shorter', () => {
    expect(ways([5, 7], [4, 4], DOWN)).toBe('R');
  });

  test('draws among ties, and never takes the way back', () => {
    expect(ways([4, 7], [4, 4], DOWN)).toBe('LR');
    expect(ways([1, 4], [4, 4], RIGHT)).toBe('RU');
  });

  test('is carried past a turning by its momentum, until that is spent or a wall stops it', () => {
    expect(ways([4, 1], [4, 4], RIGHT, { momentum: 5 })).toBe('R');
    expect(ways([4, 1], [4, 4], RIGHT, { momentum: 4 })).toBe('U');
    expect(ways([1, 7], [4, 4], DOWN, { momentum: 20 })).toBe('L');
  });

  test('follows the shortest path, backwards too, after 10 tiles of getting no nearer', () => {
    expect(ways([5, 7], [4, 4], RIGHT, { nearest: 3, lostTiles: 8 })).toBe('R');
    expect(ways([5, 7], [4, 4], RIGHT, { nearest: 3, lostTiles: 9 })).toBe('L');
  });

  test.each([
    ['quarter tiles of momentum', {}, ({ momentum }: Pursuit) => momentum],
    ['tiles of tracking', { nearest: 3, lostTiles: 9 }, ({ trackingTiles }: Pursuit) => trackingTiles + 1],
  ])('draws 10 to 20 %s', (_, pursuit, read) => {
    const drawn = Array.from({ length: 200 }, (_, seed) => {
      const game = position([5, 7], [4, 4], DOWN, pursuit, idOf(seed));
      step(game, null);
      return read(game.pursuit);
    });
    expect([Math.min(...drawn), Math.max(...drawn)]).toEqual([10, 20]);
  });

  test('starts 12 tiles or more from a player who stands still, and reaches it within a minute', () => {
    for (let seed = 0; seed < 300; seed++) {
      const maze = hunterMaze(15 + (seed % 17), 15 + (seed % 31), idOf(seed).slice(-8));
      const game = startedGame({ id: idOf(seed), rules: HUNTER, maze });
      const { tile } = game.player;
      expect(distance(game.maze, game.ghosts[0].tile, tile)).toBeGreaterThanOrEqual(12);
      expect(stepUntil(game, () => game.phase === 'dying')).toBeLessThan(3600);
      expect(game.player.tile).toBe(tile);
    }
  });
});

describe('the game', () => {
  test('the player eats 10 points a tile, at an eighth of a tile a tick, and turns on centres', () => {
    const game = position([7, 1], [13, 7], LEFT);
    step(game, LEFT);
    stepFor(game, 23, DOWN);
    expect(game.player).toMatchObject({ ...centreOf(MAZE, tileOf(game, [4, 1])), direction: LEFT });
    expect(game.score).toBe(30);
    step(game, null);
    expect(game.player.direction).toBe(DOWN);
  });

  test('a first press into a wall leaves the player standing', () => {
    const game = position([7, 1], [13, 7], LEFT);
    stepFor(game, 10, UP);
    expect(game.player).toMatchObject(centreOf(MAZE, tileOf(game, [7, 1])));
  });

  test('a cleared board refills, and the ghost goes from 90% of the player to 95% and 100%', () => {
    const game = position([1, 1], [12, 7], LEFT);
    const [ghost] = game.ghosts;
    const speeds = [1, 2, 3].map(() => {
      const { x } = ghost;
      game.dots.fill(0);
      game.dotsLeft = 0;
      step(game, null);
      stepUntil(game, () => game.phase === 'playing');
      expect(game.dots).toEqual(MAZE.dots);
      return x - ghost.x;
    });
    expect(speeds).toEqual([72, 76, 80]);
  });

  test('one touch ends it', () => {
    const game = position([7, 1], [9, 1], LEFT);
    expect(stepFor(game, 20 + PHASE_TICKS.dying) & GAME_OVER).toBeTruthy();
  });
});
