import { describe, expect, test } from 'vitest';
import { DIRECTIONS, DOWN, LEFT, opposite, RIGHT, UP } from '../../../shared/maze-game/direction.ts';
import { TURNED } from '../../../shared/maze-game/events.ts';
import { centreOf, TILE } from '../../../shared/maze-game/maze.ts';
import { roam, slide } from '../../../shared/maze-game/movement.ts';
import { step } from '../../../shared/maze-game/step.ts';
import {
  putGhost,
  putPlayer,
  quietGame,
  squareOf,
  stepFor,
  stepUntil,
  tileOf,
} from '../../support/positions.ts';

/** No dots, so that nothing stalls the player. */
function bareGame(level = 1) {
  const game = quietGame({ level });
  game.dots.fill(0);
  return game;
}

describe('turning', () => {
  test('a turn pressed early is taken on the first tick in a tile that allows it', () => {
    const game = bareGame();
    putPlayer(game, [9, 29]);
    step(game, LEFT);
    step(game, UP);
    stepUntil(game, () => game.player.tile === tileOf(game, [5, 29]));
    expect(game.player.direction).toBe(LEFT);
    expect([step(game, null), game.player.direction]).toEqual([TURNED, UP]);
  });

  test.each([
    ['before', 240],
    ['after', -240],
  ])('a turn 3 px %s the centre cuts the corner', (_, offset) => {
    const game = bareGame();
    const { player, maze } = game;
    putPlayer(game, [5, 29]);
    slide(maze, player, RIGHT, offset);
    stepFor(game, 3, UP);
    const { x, y } = centreOf(maze, tileOf(game, [5, 29]));
    expect([player.x, player.y]).toEqual([x, y - 240]);
  });

  test('the player stops on the centre of the tile before a wall', () => {
    const game = bareGame(2);
    putPlayer(game, [9, 29]);
    stepFor(game, 100, LEFT);
    expect(game.player).toMatchObject({ ...centreOf(game.maze, tileOf(game, [1, 29])), moving: false });
  });

  test('the player can reverse at once, even just out of a corner', () => {
    const game = bareGame();
    putPlayer(game, [1, 29]);
    stepFor(game, 2, UP);
    expect([step(game, DOWN), game.player.direction]).toEqual([TURNED, DOWN]);
    stepFor(game, 10);
    expect(game.player).toMatchObject(centreOf(game.maze, tileOf(game, [1, 29])));
  });
});

describe('the tunnel', () => {
  const CROSSINGS = [
    ['left', LEFT, 3, 24],
    ['right', RIGHT, 24, 3],
  ] as const;

  test.each(CROSSINGS)('leads %s to the other side', (_, direction, from, to) => {
    const game = bareGame();
    putPlayer(game, [from, 11]);
    stepFor(game, 7 * 8, direction);
    expect(game.player).toMatchObject(centreOf(game.maze, tileOf(game, [to, 11])));
  });

  test.each(CROSSINGS)('holds a player going %s, whatever is pressed on any tick', (_, direction, from) => {
    for (const level of [1, 2, 5]) {
      for (let tick = 1; tick < 45; tick++) {
        for (const press of DIRECTIONS) {
          const game = bareGame(level);
          putPlayer(game, [from, 11]);
          stepFor(game, tick, direction);
          const strays = Array.from({ length: 8 }, () => {
            step(game, press);
            const { x, y, tile } = game.player;
            return x < 0 || x >= 28 * TILE || y !== 11.5 * TILE || game.maze.terrain[tile] !== 'tunnel';
          });
          expect(strays).not.toContain(true);
        }
      }
    }
  });
});

describe('meeting head on is a collision, from every offset', () => {
  test.each([
    ['in a corridor', [8, 29], [10, 29], RIGHT],
    ['at the wrap, going left', [0, 11], [27, 11], LEFT],
    ['at the wrap, going right', [27, 11], [0, 11], RIGHT],
  ] as const)('%s', (_, playerSquare, ghostSquare, direction) => {
    for (let playerLead = 0; playerLead < 320; playerLead += 15) {
      for (let ghostLead = 0; ghostLead < 320; ghostLead += 15) {
        const game = bareGame(5);
        putPlayer(game, playerSquare, direction);
        slide(game.maze, game.player, direction, playerLead);
        const ghost = putGhost(game, 'pinky', ghostSquare, opposite(direction));
        roam(game, ghost, ghostLead, () => ghost.direction);
        stepFor(game, 12, direction);
        expect(game.phase).toBe('dying');
      }
    }
  });
});

test('the player cannot slip past a second ghost in the tile of a capture', () => {
  const game = bareGame();
  putPlayer(game, [8, 29], RIGHT);
  slide(game.maze, game.player, RIGHT, 300);
  putGhost(game, 'blinky', squareOf(game, game.player.tile), LEFT, 'frightened');
  putGhost(game, 'pinky', squareOf(game, game.player.tile), LEFT);
  stepFor(game, 62, RIGHT);
  expect([game.score, game.phase]).toEqual([200, 'dying']);
});
