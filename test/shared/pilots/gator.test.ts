import { describe, expect, test } from 'vitest';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../shared/maze-game/direction.ts';
import { ATE_ENERGIZER, DIED } from '../../../shared/maze-game/events.ts';
import { ENERGIZER } from '../../../shared/maze-game/maze.ts';
import type { Game, GhostMode } from '../../../shared/maze-game/state.ts';
import { step } from '../../../shared/maze-game/step.ts';
import { createGator } from '../../../shared/pilots/gator.ts';
import { chooseActivity, chooseInRush } from '../../../shared/pilots/gator/table.ts';
import {
  putGhost,
  putPlayer,
  quietGame,
  removeDot,
  type Square,
  squareOf,
  tileOf,
} from '../../support/positions.ts';

function position(player: Square, ghost: Square, heading: Direction, mode: GhostMode = 'scatter'): Game {
  const game = quietGame();
  putPlayer(game, player, UP);
  putGhost(game, 'blinky', ghost, heading, mode);
  return game;
}

function decide(game: Game) {
  const gator = createGator();
  const press = gator.steer(game);
  const { activity, path } = gator.intent(game);
  return { activity, press, goal: squareOf(game, path.at(-1)!) };
}

// The pills are at (1, 3) and (1, 23), and mirrored. From the centre of the next tile, one is 2 spots away.
describe("each row of Gator's table", () => {
  test('a ghost is edible: it hunts the nearest', () => {
    const game = position([12, 29], [20, 29], RIGHT, 'frightened');
    putGhost(game, 'pinky', [7, 29], LEFT, 'frightened');
    expect(decide(game)).toEqual({ activity: 'hunting a ghost', press: LEFT, goal: [7, 29] });
  });

  test.each([
    ['within 30', position([1, 24], [4, 26], LEFT)],
    ['far off but chasing', position([1, 24], [26, 1], LEFT, 'chase')],
  ])('pill under 3, ghost over 6 and %s: it steps back and forth beside the pill', (_, game) => {
    const gator = createGator();
    const presses = new Set();
    for (let tick = 0; tick < 25; tick++) {
      const press = gator.steer(game);
      presses.add(press);
      expect(gator.intent(game).activity).toBe('waiting by the pill');
      step(game, press);
    }
    expect([presses, squareOf(game, game.player.tile)]).toEqual([new Set([UP, DOWN]), [1, 24]]);
  });

  test('pill under 3, no ghost coming: it eats dots and spares the pill', () => {
    const game = position([1, 24], [26, 1], LEFT);
    removeDot(game, tileOf(game, [1, 25]));
    removeDot(game, tileOf(game, [1, 26]));
    // The dot at (1, 22) is nearer, but lies beyond the pill.
    expect(decide(game)).toMatchObject({ activity: 'eating dots', press: DOWN });
  });

  test('pill under 3, ghost at 4: it takes the pill', () => {
    expect(decide(position([1, 24], [1, 25], UP))).toEqual({
      activity: 'taking the pill',
      press: UP,
      goal: [1, 23],
    });
  });

  test('ghost at 12, pill at 10: it goes for the pill', () => {
    const game = position([1, 26], [4, 26], LEFT);
    expect(decide(game)).toEqual({ activity: 'going for the pill', press: UP, goal: [1, 23] });
  });

  test('ghost at 8, pill at 10: it flees', () => {
    const { activity, press } = decide(position([1, 26], [1, 28], UP));
    expect(activity).toBe('fleeing');
    expect([UP, RIGHT]).toContain(press);
  });

  test('ghost at 24, pill at 10: it eats dots', () => {
    const game = position([1, 26], [5, 28], DOWN);
    removeDot(game, tileOf(game, [1, 25]));
    removeDot(game, tileOf(game, [1, 27]));
    expect(decide(game)).toEqual({ activity: 'eating dots', press: RIGHT, goal: [2, 26] });
  });

  test('ghost over 30: it goes for a nearer pill, or else eats dots', () => {
    const nearer = position([3, 29], [26, 1], LEFT);
    expect(decide(nearer)).toEqual({ activity: 'going for the pill', press: LEFT, goal: [1, 23] });
    // The ghost is 32 away and the pill 66.
    expect(decide(position([12, 29], [20, 29], RIGHT)).activity).toBe('eating dots');
  });

  test('no pill left: dots or flight', () => {
    const activities = (
      [
        [1, 25],
        [26, 1],
      ] as const
    ).map((ghost) => {
      const game = position([1, 24], ghost, UP);
      for (const tile of game.maze.walkable) if (game.dots[tile] === ENERGIZER) removeDot(game, tile);
      return decide(game).activity;
    });
    expect(activities).toEqual(['fleeing', 'eating dots']);
  });
});

test.each([
  [2.9, 6, 'taking the pill'],
  [2.9, 6.1, 'waiting by the pill'],
  [3, 6.1, 'going for the pill'],
  [14, 14, 'fleeing'],
  [10, 14.9, 'going for the pill'],
  [10, 15, 'eating dots'],
  [10, 30, 'eating dots'],
  [10, 30.1, 'going for the pill'],
  [31, 31, 'eating dots'],
])('at the edge of a row, with the pill at %d and the ghost at %d, Gator is %s', (pill, ghost, activity) => {
  expect(chooseActivity({ prey: null, ghost, ghostIsComing: true, pill, pillTile: 0 })).toBe(activity);
});

test('the ambush: it waits until the ghost is upon it, takes the pill and eats the ghost', () => {
  const game = position([1, 24], [12, 29], LEFT, 'chase');
  const gator = createGator();
  const story = new Set();
  let events = 0;
  while (game.phase === 'playing') {
    events |= step(game, gator.steer(game));
    story.add(gator.intent(game).activity);
  }
  expect([...story]).toEqual(['waiting by the pill', 'taking the pill', 'hunting a ghost']);
  expect([events & (ATE_ENERGIZER | DIED), game.captured]).toEqual([ATE_ENERGIZER, 'blinky']);
});

test('it does not flee into a corridor that a second ghost will close', () => {
  const game = position([12, 29], [14, 29], LEFT, 'chase');
  putGhost(game, 'pinky', [5, 27], DOWN);
  putGhost(game, 'inky', [1, 29], RIGHT);
  expect(decide(game)).toMatchObject({ activity: 'fleeing', press: UP });
});

test('turned away from a pill, it gets its dot before it comes back', () => {
  const game = position([1, 24], [26, 1], LEFT);
  removeDot(game, tileOf(game, [1, 25]));
  const gator = createGator();
  for (let tick = 0; tick < 14; tick++) step(game, gator.steer(game));
  expect([game.score, gator.intent(game).activity]).toEqual([10, 'going for the pill']);
});

test.each([
  [{ preySpots: 23, ghost: 5, pill: 2 }, 'hunting a ghost'],
  [{ preySpots: 24, ghost: 39, pill: 29 }, 'going for the pill'],
  [{ preySpots: 24, ghost: 40, pill: 2 }, 'eating dots'],
  [{ preySpots: 24, ghost: 39, pill: 30 }, 'eating dots'],
  [{ preySpots: 24, ghost: 9, pill: 9 }, 'fleeing'],
  [{ preySpots: 24, ghost: 10, pill: 10 }, 'eating dots'],
])('in Rush, %j means %s', (distances, activity) => {
  expect(chooseInRush({ prey: 0, pillTile: 0, ghostIsComing: true, ...distances })).toBe(activity);
});
