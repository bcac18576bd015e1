import { describe, expect, test } from 'vitest';
import { clockMode, isFlashing } from '../../../../shared/maze-game/classic/modes.ts';
import { LEFT, RIGHT, UP } from '../../../../shared/maze-game/direction.ts';
import { ATE_ENERGIZER } from '../../../../shared/maze-game/events.ts';
import { ENERGIZER } from '../../../../shared/maze-game/maze.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { step } from '../../../../shared/maze-game/step.ts';
import { eat, ghostNamed, putGhost, quietGame, stepFor, stepUntil } from '../../../support/positions.ts';

const modes = (game: Game) => game.ghosts.map((ghost) => ghost.mode);

describe('the mode clock', () => {
  test.each([1, 5, 21])('gives 7 s of scatter and 20 s of chase for ever, on level %i', (level) => {
    const game = quietGame({ level });
    const [ghost] = game.ghosts;
    for (let round = 0; round < 6; round++) {
      expect(stepUntil(game, () => ghost.mode === 'chase')).toBe(420);
      expect(stepUntil(game, () => ghost.mode === 'scatter')).toBe(1200);
    }
  });

  test('turns round the ghosts that follow it, and no others', () => {
    const game = quietGame();
    game.modeTicks = 419;
    putGhost(game, 'blinky', [8, 29], RIGHT, 'scatter');
    putGhost(game, 'pinky', [8, 29], RIGHT, 'frightened');
    putGhost(game, 'inky', [7, 14], RIGHT, 'returning');
    step(game, null);
    expect(modes(game)).toEqual(['chase', 'frightened', 'returning', 'chase']);
    expect(game.ghosts.slice(0, 3).map((ghost) => ghost.direction)).toEqual([LEFT, RIGHT, RIGHT]);
  });

  test('runs on through fright, after which the ghosts rejoin it', () => {
    const game = quietGame();
    stepFor(game, 200);
    eat(game, ENERGIZER);
    stepUntil(game, () => game.frightTicks === 0);
    expect(game.modeTicks).toBe(560);
    expect(modes(game)).toEqual(['chase', 'chase', 'chase', 'chase']);
  });

  test.each([
    ['a lost life', (game: Game) => putGhost(game, 'blinky', [26, 29], LEFT)],
    ['a new level', (game: Game) => (game.dotsLeft = 0)],
  ])('restarts after %s', (_, cause) => {
    const game = quietGame();
    stepFor(game, 500);
    cause(game);
    stepUntil(game, () => game.phase === 'ready');
    expect([game.modeTicks, clockMode(game), ...modes(game)]).toEqual([0, ...Array(5).fill('scatter')]);
  });
});

describe('an energizer', () => {
  test('frightens all but the returning, and turns round those in the maze', () => {
    const game = quietGame();
    const blinky = putGhost(game, 'blinky', [8, 29], RIGHT);
    const inky = putGhost(game, 'inky', [7, 14], RIGHT, 'returning');
    step(game, null);
    expect(eat(game, ENERGIZER)).toBe(ATE_ENERGIZER);
    expect(modes(game)).toEqual(['frightened', 'frightened', 'returning', 'frightened']);
    expect([blinky.direction, inky.direction]).toEqual([LEFT, RIGHT]);
  });

  test('only turns them round on level 17', () => {
    const game = quietGame({ level: 17 });
    const blinky = putGhost(game, 'blinky', [8, 29], RIGHT);
    step(game, null);
    eat(game, ENERGIZER);
    expect([blinky.mode, blinky.direction]).toEqual(['chase', LEFT]);
  });

  test.each([
    [1, 5],
    [9, 3],
  ])('warns on level %i with %i flashes', (level, expected) => {
    const game = quietGame({ level });
    let flashes = 0;
    let lit = false;
    for (eat(game, ENERGIZER); game.frightTicks > 0; step(game, null)) {
      if (isFlashing(game) && !lit) flashes++;
      lit = isFlashing(game);
    }
    expect(flashes).toBe(expected);
  });

  test('wears off early once no ghost is left to eat', () => {
    const game = quietGame();
    eat(game, ENERGIZER);
    for (const { name } of game.ghosts) putGhost(game, name, [5, 26], UP, 'returning');
    step(game, null);
    expect(game.frightTicks).toBe(0);
  });

  test('does not frighten a ghost that has revived since', () => {
    const game = quietGame();
    eat(game, ENERGIZER);
    const pinky = putGhost(game, 'pinky', [12, 11], RIGHT, 'returning');
    stepUntil(game, () => pinky.mode !== 'returning');
    expect([pinky.mode, ghostNamed(game, 'inky').mode]).toEqual(['scatter', 'frightened']);
  });
});
