import { describe, expect, test } from 'vitest';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../../shared/maze-game/direction.ts';
import type { GhostMode, GhostName } from '../../../../shared/maze-game/state.ts';
import {
  ghostNamed,
  putGhost,
  putPlayer,
  quietGame,
  type Square,
  waysTaken,
} from '../../../support/positions.ts';

interface Position {
  name: GhostName;
  at: Square;
  heading: Direction;
  mode?: GhostMode;
  player: Square;
  facing?: Direction;
  blinky?: Square;
  dotsLeft?: number;
}

function setUp({ name, at, heading, mode, player, facing, blinky, dotsLeft }: Position, id = '1') {
  const game = quietGame({ id });
  putPlayer(game, player, facing);
  if (blinky) putGhost(game, 'blinky', blinky, LEFT);
  putGhost(game, name, at, heading, mode);
  game.dotsLeft = dotsLeft ?? game.dotsLeft;
  return { game, name };
}

function targetIn(position: Position) {
  const { game, name } = setUp(position);
  const target = game.rules.ghostTarget(game, ghostNamed(game, name));
  return target && [target.col, target.row];
}

const waysIn = (position: Position) => waysTaken((id) => setUp(position, id));

describe('targets', () => {
  const far = { at: [5, 1], heading: RIGHT, player: [9, 20] } as const;

  test("Blinky's is the player's tile", () => {
    expect(targetIn({ ...far, name: 'blinky' })).toEqual([9, 20]);
  });

  test.each([
    ['up, with no overflow to the left', UP, [9, 18]],
    ['left', LEFT, [7, 20]],
    ['down', DOWN, [9, 22]],
    ['right, inside a wall', RIGHT, [11, 20]],
  ] as const)("Pinky's is two tiles ahead of a player facing %s", (_, facing, target) => {
    expect(targetIn({ ...far, name: 'pinky', facing })).toEqual(target);
  });

  test("Inky's doubles the vector from Blinky to two tiles ahead", () => {
    // From (5, 14) to (9, 22) is (4, 8).
    expect(targetIn({ ...far, name: 'inky', facing: DOWN, blinky: [5, 14] })).toEqual([13, 30]);
    // From (22, 4) to (7, 20) is (-15, 16), which leads outside the maze.
    expect(targetIn({ ...far, name: 'inky', facing: LEFT, blinky: [22, 4] })).toEqual([-8, 36]);
  });

  test("Clyde's is the player from 9 tiles away, and his corner from 8", () => {
    const clyde = { name: 'clyde', heading: DOWN, player: [9, 20] } as const;
    expect(targetIn({ ...clyde, at: [5, 15] })).toEqual([9, 20]);
    expect(targetIn({ ...clyde, at: [5, 16] })).toEqual([0, 30]);
  });

  test.each([
    ['blinky', [27, 0]],
    ['pinky', [0, 0]],
    ['inky', [27, 30]],
    ['clyde', [0, 30]],
  ] as const)("in scatter, %s's is a corner of its own", (name, corner) => {
    expect(targetIn({ ...far, name, mode: 'scatter' })).toEqual(corner);
  });

  test('Blinky chases through scatter once 20 dots are left', () => {
    expect(targetIn({ ...far, name: 'blinky', mode: 'scatter', dotsLeft: 21 })).toEqual([27, 0]);
    expect(targetIn({ ...far, name: 'blinky', mode: 'scatter', dotsLeft: 20 })).toEqual([9, 20]);
  });

  test('a frightened ghost has none, and an eaten one has the tile above the door', () => {
    expect(targetIn({ ...far, name: 'pinky', mode: 'frightened' })).toBeNull();
    expect(targetIn({ ...far, name: 'pinky', mode: 'returning' })).toEqual([13, 11]);
  });
});

describe('steering', () => {
  // From (9, 14), the player at (5, 3) is 21 steps away by going up and 15 by going left. By Manhattan
  // distance the two exits tie.
  const fork = { at: [9, 14], heading: UP, player: [5, 3] } as const;

  test('Blinky takes the shortest path', () => {
    expect(waysIn({ ...fork, name: 'blinky' })).toBe('L');
  });

  test('so does Clyde from afar', () => {
    expect(waysIn({ ...fork, name: 'clyde' })).toBe('L');
  });

  test('the generator breaks a tie in Manhattan distance', () => {
    expect(waysIn({ ...fork, name: 'pinky', facing: UP })).toBe('LU');
  });

  test('the generator breaks a tie between shortest paths', () => {
    // Both ways round the block are 10 steps.
    expect(waysIn({ name: 'blinky', at: [5, 26], heading: LEFT, player: [1, 20] })).toBe('LU');
  });

  test('the shortest path goes through the tunnel, which Manhattan distance ignores', () => {
    const mouth = { at: [5, 11], heading: DOWN, player: [22, 11], facing: UP } as const;
    expect(waysIn({ ...mouth, name: 'blinky' })).toBe('L');
    expect(waysIn({ ...mouth, name: 'pinky', player: [22, 20] })).toBe('D');
  });

  test('Pinky heads for where the player is going', () => {
    const above = { name: 'pinky', at: [5, 29], heading: DOWN, player: [5, 20] } as const;
    expect(waysIn({ ...above, facing: LEFT })).toBe('L');
    expect(waysIn({ ...above, facing: RIGHT })).toBe('R');
  });

  test('Inky comes from the side opposite Blinky', () => {
    const below = { name: 'inky', at: [5, 29], heading: DOWN, player: [5, 20], facing: UP } as const;
    expect(waysIn({ ...below, blinky: [9, 14] })).toBe('L');
    expect(waysIn({ ...below, blinky: [1, 14] })).toBe('R');
  });

  test('Clyde turns from a near player toward his corner', () => {
    const near = { at: [5, 29], heading: DOWN, player: [9, 29] } as const;
    expect(waysIn({ ...near, name: 'clyde' })).toBe('L');
    expect(waysIn({ ...near, name: 'blinky' })).toBe('R');
  });

  test('no ghost reverses for a player right behind it', () => {
    expect(waysIn({ name: 'blinky', at: [8, 29], heading: RIGHT, player: [6, 29] })).toBe('R');
  });

  test('a frightened ghost takes any way but back', () => {
    expect(waysIn({ name: 'blinky', at: [5, 20], heading: DOWN, mode: 'frightened', player: [26, 29] })).toBe(
      'DLR',
    );
  });
});
