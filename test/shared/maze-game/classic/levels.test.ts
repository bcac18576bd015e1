import { expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../../../shared/maze-game/direction.ts';
import { ENERGIZER } from '../../../../shared/maze-game/maze.ts';
import type { Actor, Game } from '../../../../shared/maze-game/state.ts';
import { step } from '../../../../shared/maze-game/step.ts';
import { eat, putGhost, putPlayer, quietGame, stepUntil } from '../../../support/positions.ts';

/** Units that an actor covers in a tick. At 640 to a tile, that is its percentage of 1.25 px in 8. */
function speedOf(game: Game, actor: Actor): number {
  const { x } = actor;
  step(game, LEFT);
  return Math.abs(actor.x - x);
}

// level, player, ghost, in the tunnel, player in fright, frightened ghost
test.each([
  [1, 80, 75, 40, 90, 50],
  [2, 90, 85, 45, 95, 55],
  [4, 90, 85, 45, 95, 55],
  [5, 100, 95, 50, 100, 60],
  [18, 100, 95, 50, 100, 60],
])('speeds on level %i', (level, ...speeds) => {
  const game = quietGame({ level });
  putPlayer(game, [16, 17]);
  expect([
    speedOf(game, game.player),
    speedOf(game, putGhost(game, 'pinky', [8, 29], RIGHT)),
    speedOf(game, putGhost(game, 'inky', [3, 11], LEFT, 'frightened')),
    speedOf(game, game.player),
    speedOf(game, putGhost(game, 'pinky', [8, 29], RIGHT, 'frightened')),
  ]).toEqual(speeds);
});

test.each([
  [20, 100],
  [21, 90],
  [300, 90],
])('on level %i the player moves at %i, and the ghosts at 95', (level, speed) => {
  const game = quietGame({ level });
  putPlayer(game, [16, 17]);
  expect(speedOf(game, game.player)).toBe(speed);
  expect(speedOf(game, putGhost(game, 'pinky', [8, 29], RIGHT))).toBe(95);
});

const LEVELS = Array.from({ length: 22 }, (_, index) => index + 1);

test('the seconds of fright on each level', () => {
  const seconds = LEVELS.map((level) => {
    const game = quietGame({ level });
    eat(game, ENERGIZER);
    const [ghost] = game.ghosts;
    return ghost.mode === 'frightened' ? (1 + stepUntil(game, () => ghost.mode !== 'frightened')) / 60 : 0;
  });
  expect(seconds).toEqual([6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0, 0]);
});

test('the points of the fruit on each level', () => {
  const points = LEVELS.map((level) => {
    const game = quietGame({ level });
    putPlayer(game, [13, 17]);
    game.fruitTicks = 1;
    step(game, null);
    return game.score;
  });
  expect(points).toEqual([
    100,
    300,
    500,
    500,
    700,
    700,
    1000,
    1000,
    2000,
    2000,
    3000,
    3000,
    ...Array(10).fill(5000),
  ]);
});

const ELROY_DOTS = [
  20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120, 120,
];

test.each(ELROY_DOTS.map((dots, index) => [index + 1, dots]))(
  'on level %i Blinky gains 5 at %i dots left, and 5 more at half that',
  (level, dots) => {
    const [calm, ...speeds] = [dots + 1, dots, dots / 2 + 1, dots / 2].map((dotsLeft) => {
      const game = Object.assign(quietGame({ level }), { dotsLeft });
      return speedOf(game, putGhost(game, 'blinky', [8, 29], RIGHT));
    });
    expect(speeds.map((speed) => speed - calm)).toEqual([5, 5, 10]);
  },
);
