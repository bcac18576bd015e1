import { describe, expect, test } from 'vitest';
import { secondsLeft } from '../../../shared/maze-game/clock.ts';
import { cloneGame } from '../../../shared/maze-game/copy.ts';
import { LEFT } from '../../../shared/maze-game/direction.ts';
import { distance } from '../../../shared/maze-game/distance.ts';
import {
  ATE_GHOST,
  DIED,
  GAME_OVER,
  GOT_READY,
  RAISED_MULTIPLIER,
  REFILLED_HALF,
} from '../../../shared/maze-game/events.ts';
import { createGame } from '../../../shared/maze-game/game.ts';
import { centreOf, colOf, DOT, ENERGIZER, rowOf, type Tile } from '../../../shared/maze-game/maze.ts';
import { loadMaze } from '../../../shared/maze-game/mazes/load.ts';
import { arenaMaze } from '../../../shared/maze-game/mazes/names.ts';
import { setDown } from '../../../shared/maze-game/movement.ts';
import { RUSH } from '../../../shared/maze-game/run.ts';
import { type Half, halfOf } from '../../../shared/maze-game/rush/halves.ts';
import { drawTrail } from '../../../shared/maze-game/rush/trail.ts';
import type { Game, GhostName } from '../../../shared/maze-game/state.ts';
import { step } from '../../../shared/maze-game/step.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import { createGator } from '../../../shared/pilots/gator.ts';
import {
  eat,
  idOf,
  putGhost,
  quietGame,
  squareOf,
  startedGame,
  stepFor,
  stepUntil,
} from '../../support/positions.ts';
import { playRun } from '../../support/runs.ts';

const ARENA = { rules: RUSH, maze: 'arena/1/c0ffee00' };
const start = (seed = 1) => ({ id: idOf(seed), ...ARENA });

const tilesWith = ({ maze, dots }: Game, dot: number, half: Half) =>
  maze.walkable.filter((tile) => dots[tile] === dot && halfOf(maze, tile) === half);

/** One tick with the player standing on a tile. */
function visit(game: Game, tile: Tile): number {
  setDown(game.maze, game.player, centreOf(game.maze, tile), LEFT);
  return step(game, null);
}

const clear = (game: Game, half: Half) => tilesWith(game, DOT, half).map((tile) => visit(game, tile));

/** The ghosts stay in the house, and the player stands on the bare porch. */
function calmGame(seed = 1): Game {
  const game = startedGame(start(seed));
  game.ghosts.forEach((ghost, index) => Object.assign(ghost, quietGame().ghosts[index]));
  Object.assign(game.player, { moving: false });
  return game;
}

/** Returns the points won, once the freeze is over. */
function eatGhost(game: Game, name: GhostName): number {
  const { score } = game;
  const ghost = putGhost(game, name, squareOf(game, game.player.tile), LEFT);
  ghost.mode = 'frightened';
  expect(step(game, null)).toBe(ATE_GHOST);
  expect(stepUntil(game, () => game.phase === 'playing')).toBe(24);
  return game.score - score;
}

function getCaught(game: Game): void {
  putGhost(game, 'blinky', squareOf(game, game.player.tile), LEFT);
  expect(step(game, null)).toBe(DIED);
}

describe('the clock', () => {
  test('runs for 10,800 ticks after one Ready, however often the player is caught', () => {
    const game = createGame(start());
    stepFor(game, 90);
    expect([game.phase, secondsLeft(game)]).toEqual(['playing', 180]);
    const events = Array.from({ length: 10_799 }, () => step(game, null));
    expect(events.filter((it) => it & DIED).length).toBeGreaterThan(5);
    expect(events.filter((it) => it & (GOT_READY | GAME_OVER))).toEqual([]);
    expect(secondsLeft(game)).toBe(1);
    expect(step(game, null) & GAME_OVER).toBe(GAME_OVER);
    expect([game.tick, secondsLeft(game)]).toEqual([10_890, 0]);
  });

  test('rings in the middle of a freeze', () => {
    const game = calmGame();
    game.tick = 10_880;
    getCaught(game);
    expect(stepUntil(game, () => game.phase === 'over')).toBe(9);
  });

  test('a whole run verifies, and one that claims a tick more does not', () => {
    const run = playRun({ ...start(), maxTicks: Infinity });
    expect(verifyRun(run)).toEqual({ ok: true, run: { ...run, ticks: 10_890 } });
    expect(verifyRun({ ...run, ticks: 10_891 })).toMatchObject({ error: { code: 'invalid_run' } });
  });
});

describe('the multiplier', () => {
  test('rises every 5 s alive, up to 5, and the speed and the points with it', () => {
    const game = calmGame();
    const seen = [1, 2, 3, 4, 5, 5].map(() => {
      const { score } = game;
      const speed = game.rules.playerSpeed(game);
      game.dots[game.player.tile] = DOT;
      const early = stepFor(game, 299);
      return [game.score - score, speed, early & RAISED_MULTIPLIER, step(game, null) === RAISED_MULTIPLIER];
    });
    expect(seen).toEqual([
      [10, 84, 0, true],
      [20, 91, 0, true],
      [30, 98, 0, true],
      [40, 105, 0, true],
      [50, 112, 0, false],
      [50, 112, 0, false],
    ]);
  });

  test('being caught costs it, the chain and 2.5 s, but no points, and sends the ghosts home', () => {
    const game = calmGame();
    stepFor(game, 800);
    eat(game, ENERGIZER);
    eatGhost(game, 'pinky');
    const { score } = game;
    const { x } = game.player;
    getCaught(game);
    expect([game.rush.multiplier, game.rush.riseTicks, game.captures, game.frightTicks]).toEqual([
      1, 0, 0, 0,
    ]);
    expect(stepUntil(game, () => game.phase === 'playing')).toBe(110);
    expect(game.ghosts[0].mode).toBe('returning');
    expect(stepFor(game, 40, LEFT)).toBe(0);
    expect([game.score, game.player.x]).toEqual([score, x]);
    step(game, null);
    expect(game.player.x).toBe(x - 84);
  });

  test('nobody is caught again before they can move, even on the porch', () => {
    for (let seed = 0; seed < 100; seed++) {
      const game = startedGame(start(seed));
      stepFor(game, 3 * seed);
      setDown(game.maze, game.player, game.maze.landmarks!.porch, LEFT);
      Object.assign(game.player, { moving: false, turn: null });
      stepUntil(game, () => game.phase === 'dying');
      expect(stepFor(game, 110 + 40 + 15) & DIED).toBe(0);
    }
  });
});

describe('a chain', () => {
  const NAMES = ['blinky', 'pinky', 'inky', 'clyde'] as const;

  test('goes on through an energizer eaten in time, and pays more for each ghost up to the eighth', () => {
    const game = calmGame();
    const points = [1, 2, 3].flatMap(() => {
      eat(game, ENERGIZER);
      return NAMES.map((name) => eatGhost(game, name));
    });
    expect(points).toEqual([100, 200, 300, 400, 500, 600, 700, 800, 800, 800, 800, 800]);
  });

  test('lasts for the 6 s of a fright, even with no ghost left to eat, and then starts afresh', () => {
    const game = calmGame();
    eat(game, ENERGIZER);
    NAMES.forEach((name) => eatGhost(game, name));
    expect(stepUntil(game, () => game.captures === 0)).toBe(359);
    eat(game, ENERGIZER);
    expect([game.rush.multiplier, eatGhost(game, 'inky')]).toEqual([2, 200]);
  });
});

describe('the halves', () => {
  test('the last dot of one pays 300, and replaces what the other holds. Its energizer stays', () => {
    const game = calmGame();
    const before = tilesWith(game, DOT, 'right');
    const events = clear(game, 'left');
    expect(events.findIndex((it) => it & REFILLED_HALF)).toBe(before.length - 1);
    expect([game.score, game.level, game.phase]).toEqual([10 * before.length + 300, 2, 'playing']);
    expect(tilesWith(game, DOT, 'left')).toEqual([]);
    expect(tilesWith(game, DOT, 'right')).not.toEqual(before);
    expect([tilesWith(game, ENERGIZER, 'left').length, tilesWith(game, ENERGIZER, 'right').length]).toEqual([
      1, 1,
    ]);
  });

  test('every player of a maze is dealt the same patterns, mirrored for one who starts on the other side', () => {
    const dealt = (seed: number, [first, second]: Half[]) => {
      const game = calmGame(seed);
      return Array.from({ length: 12 }, (_, turn) => {
        const half = turn % 2 ? second : first;
        const squares = tilesWith(game, DOT, half).map((tile) => squareOf(game, tile));
        clear(game, half);
        return squares
          .map(([col, row]) => `${Math.min(col, 27 - col)},${row}`)
          .sort()
          .join(' ');
      });
    };
    const patterns = dealt(1, ['left', 'right']);
    expect(new Set(patterns).size).toBe(12);
    expect(dealt(2, ['right', 'left'])).toEqual(patterns);
  });

  test('in 100 mazes, each trail is unbroken, runs from where the last one ended, and misses its energizer', () => {
    for (let seed = 0; seed < 100; seed++) {
      const maze = loadMaze(arenaMaze(idOf(seed).slice(-8)));
      for (let level = 1, row = 23; level <= 20; level++) {
        const { tiles, length, energizer } = drawTrail(maze, level, row);
        const trail = Array.from(tiles.subarray(0, length));
        const last = trail.at(-1)!;
        expect({
          ends: [trail[0], colOf(maze, last)],
          isLongEnough: length >= 20,
          breaks: trail.slice(1).filter((tile, i) => distance(maze, tile, trail[i]) !== 1),
          different: new Set([...trail, energizer]).size,
          astray: [...trail, energizer].filter((tile) => maze.terrain[tile] !== 'corridor' || tile % 28 > 13),
        }).toEqual({
          ends: [row * 28 + 13, 13],
          isLongEnough: true,
          breaks: [],
          different: length + 1,
          astray: [],
        });
        row = rowOf(maze, last);
      }
    }
  });

  test('in a whole game the maze never empties, the counts hold, and a copy plays on alike', () => {
    const game = createGame(start(7));
    const gator = createGator();
    let copy = cloneGame(game);
    const stateOf = (it: Game) => JSON.stringify({ ...it, maze: null, dots: it.dots.join('') });
    while (game.phase !== 'over') {
      const input = gator.steer(game);
      step(game, input);
      step(copy, input);
      if (game.tick % 200 > 0) continue;
      const [left, right] = [tilesWith(game, DOT, 'left').length, tilesWith(game, DOT, 'right').length];
      expect(left + right).toBeGreaterThan(0);
      expect(game.rush).toMatchObject({ leftDots: left, rightDots: right });
      expect(game.dotsLeft).toBe(game.dots.filter(Boolean).length);
      expect(stateOf(copy)).toBe(stateOf(game));
      copy = cloneGame(game);
    }
    expect(game.level).toBeGreaterThan(8);
  });
});
