import { expect, test } from 'vitest';
import { LEFT } from '../../../../shared/maze-game/direction.ts';
import {
  ATE_DOT,
  ATE_FRUIT,
  CLEARED_LEVEL,
  DIED,
  GAME_OVER,
  WON_LIFE,
} from '../../../../shared/maze-game/events.ts';
import { createGame } from '../../../../shared/maze-game/game.ts';
import { DOT, ENERGIZER } from '../../../../shared/maze-game/maze.ts';
import { type Game, PHASE_TICKS } from '../../../../shared/maze-game/state.ts';
import { step } from '../../../../shared/maze-game/step.ts';
import {
  eat,
  idOf,
  putGhost,
  putPlayer,
  quietGame,
  squareOf,
  stepFor,
  stepUntil,
} from '../../../support/positions.ts';

/** The points for each of this many ghosts, all met in the player's tile. */
function catchGhosts(game: Game, count: number): number[] {
  const ghosts = game.ghosts.slice(0, count);
  for (const { name } of ghosts) putGhost(game, name, squareOf(game, game.player.tile), LEFT, 'frightened');
  return ghosts.map(() => {
    const { score } = game;
    step(game, null);
    expect(stepUntil(game, () => game.phase === 'playing')).toBe(60);
    return game.score - score;
  });
}

test('with no input the player sets off and scores, just after "Ready"', () => {
  const game = createGame({ id: idOf(1), rules: 'classic/1', maze: 'main' });
  stepFor(game, PHASE_TICKS.ready);
  expect(game.score).toBe(0);
  stepFor(game, 10);
  expect(game.score).toBe(10);
});

test('a whole board is worth 2,600, and is filled again for the next level', () => {
  const game = quietGame();
  game.dots.set(game.maze.dots);
  game.dotsLeft = 244;
  let events = 0;
  for (const tile of game.maze.walkable.filter((tile) => game.maze.dots[tile])) {
    game.fruitTicks = 0;
    game.player.tile = tile;
    events = step(game, null);
  }
  expect([game.score, events]).toEqual([2600, ATE_DOT | CLEARED_LEVEL]);
  stepUntil(game, () => game.phase === 'ready');
  expect([game.level, game.dotsLeft, game.dots]).toEqual([2, 244, game.maze.dots]);
});

test.each([
  ['a dot', DOT, 1],
  ['an energizer', ENERGIZER, 3],
] as const)('%s stalls the player', (_, dot, ticks) => {
  const game = quietGame();
  const { x } = game.player;
  eat(game, dot);
  expect(stepUntil(game, () => game.player.x !== x, LEFT)).toBe(ticks + 1);
});

test('ghosts are worth 200, 400, 800 and 1,600, afresh with each energizer, and each freezes play for 1 s', () => {
  const game = quietGame();
  eat(game, ENERGIZER);
  expect(catchGhosts(game, 4)).toEqual([200, 400, 800, 1600]);
  expect([game.captured, game.prizePoints]).toEqual(['clyde', 1600]);
  eat(game, ENERGIZER);
  expect(catchGhosts(game, 1)).toEqual([200]);
});

test('fruit appears after 70 and 170 dots, for 9.5 s', () => {
  const game = Object.assign(quietGame(), { dotsLeft: 244 });
  const appearances = [];
  for (let eaten = 1; eaten < 244; eaten++) {
    eat(game, DOT);
    if (game.fruitTicks > 0) appearances.push([eaten, 1 + stepUntil(game, () => game.fruitTicks === 0)]);
  }
  expect(appearances).toEqual([
    [70, 570],
    [170, 570],
  ]);
});

test.each([
  [12, 0],
  [13, ATE_FRUIT],
  [14, ATE_FRUIT],
  [15, 0],
])('fruit is eaten from the two tiles below the house: column %i', (col, events) => {
  const game = Object.assign(quietGame(), { fruitTicks: 100 });
  putPlayer(game, [col, 17]);
  expect(step(game, null)).toBe(events);
});

test('10,000 points win the only extra life', () => {
  const game = Object.assign(quietGame(), { score: 9980 });
  expect([eat(game, DOT), eat(game, DOT), eat(game, DOT)]).toEqual([ATE_DOT, ATE_DOT | WON_LIFE, ATE_DOT]);
  game.score = 19_990;
  eat(game, DOT);
  expect(game.lives).toBe(4);
});

test('the third death ends the game, and the board is kept between lives', () => {
  const game = quietGame();
  const { dotsLeft } = game;
  for (const lives of [2, 1, 0]) {
    stepUntil(game, () => game.phase === 'playing');
    putGhost(game, 'blinky', squareOf(game, game.player.tile), LEFT);
    expect(step(game, null)).toBe(DIED);
    expect(stepFor(game, PHASE_TICKS.dying) === GAME_OVER).toBe(lives === 0);
    expect([game.lives, game.dotsLeft]).toEqual([lives, dotsLeft]);
  }
  const { tick } = game;
  expect([step(game, LEFT), game.tick]).toEqual([0, tick]);
});
