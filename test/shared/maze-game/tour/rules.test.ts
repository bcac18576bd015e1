// shared/maze-game/tour/plans.ts shows the mazes in which these squares lie.
import { describe, expect, test } from 'vitest';
import { cloneGame } from '../../../../shared/maze-game/copy.ts';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../../shared/maze-game/direction.ts';
import {
  BROKE_GATE,
  BURST_ROCKET,
  CLEARED_LEVEL,
  DIED,
  GAME_OVER,
  SHUT_GATE,
} from '../../../../shared/maze-game/events.ts';
import { DOT, ENERGIZER, NO_DOT, TILE } from '../../../../shared/maze-game/maze.ts';
import { TOUR } from '../../../../shared/maze-game/run.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { step } from '../../../../shared/maze-game/step.ts';
import { checkRun } from '../../../../shared/maze-game/verify.ts';
import { createRival } from '../../../../shared/pilots/rival.ts';
import {
  eat,
  ghostNamed,
  idOf,
  putGhost,
  putPlayer,
  removeDot,
  type Square,
  squareOf,
  startedGame,
  stepFor,
  stepUntil,
  tileOf,
  waysTaken,
} from '../../../support/positions.ts';

const stage = (number: number, id = idOf(1)) => startedGame({ id, rules: TOUR, maze: `stage/1/${number}` });

/** The player stands on a square, and every ghost is kept in the house. */
function quietStage(number: number, square: Square, id?: string): Game {
  const game = stage(number, id);
  putPlayer(game, square);
  for (const ghost of game.ghosts)
    Object.assign(ghost, game.maze.landmarks!.hearth, { tile: 0, place: 'released', releaseTicks: 1e6 });
  return game;
}

const walkTo = (game: Game, square: Square, direction: Direction) =>
  stepUntil(game, () => game.player.tile === tileOf(game, square), direction);

describe('a stage', () => {
  test('ends when it is cleared, with a bonus for the time and the lives that are left', () => {
    const game = quietStage(1, [1, 1]);
    stepFor(game, 20 * 60 - 1);
    Object.assign(game, { dotsLeft: 1, lives: 2 });
    expect(eat(game, DOT) & CLEARED_LEVEL).toBeTruthy();
    expect(game.score).toBe(10 + 100 * 50 + 2 * 500);
    expect(stepFor(game, 120) & GAME_OVER).toBeTruthy();
    expect(game.dotsLeft).toBe(0);
  });

  test('ends at the bell, two minutes after Ready, with no bonus', () => {
    const game = quietStage(1, [1, 1]);
    expect(stepUntil(game, () => game.phase === 'over')).toBe(120 * 60);
    expect(game.score).toBe(0);
  });

  test.each([1, 2, 3, 4])('of the first street, %i, lets out that many ghosts', (number) => {
    const game = stage(number);
    const out = new Set<string>();
    const pilot = createRival();
    while (game.tick < 1200) {
      step(game, pilot.steer(game));
      for (const { name, place } of game.ghosts) if (place === 'maze') out.add(name);
    }
    expect([...out]).toEqual(['blinky', 'pinky', 'inky', 'clyde'].slice(0, number));
  });

  test('pays more for a dot in each street', () => {
    const scores = [4, 5, 9, 13, 20].map((number) => {
      const game = quietStage(number, [1, 1]);
      eat(game, DOT);
      return game.score;
    });
    expect(scores).toEqual([10, 15, 20, 25, 30]);
  });

  test('plays on the same in a copy, taken while rockets burn in the dark', () => {
    const game = quietStage(20, [5, 4]);
    stepFor(game, 10, UP);
    const copy = cloneGame(game);
    for (const each of [game, copy]) stepFor(each, 30);
    expect({ ...copy, maze: null }).toEqual({ ...game, maze: null });
    expect(copy.tour.timers.some(Boolean)).toBe(true);
  });

  test.each([
    ['tour/1', 'stage/1/0', 'invalid_run'],
    ['tour/1', 'stage/1/21', 'invalid_run'],
    ['tour/1', 'stage/1/07', 'invalid_run'],
    ['tour/1', 'main', 'invalid_run'],
    ['classic/1', 'stage/1/7', 'invalid_run'],
    ['tour/1', 'stage/2/7', 'unknown_version'],
    ['tour/2', 'stage/1/7', 'unknown_version'],
  ])('%s in %s is refused as %s', (rules, maze, code) => {
    expect(checkRun({ id: idOf(1), rules, maze, ticks: 0, inputs: '', score: 0 })).toMatchObject({
      error: { code },
    });
  });
});

describe('a gate', () => {
  /** In stage 5 the player has come through the gate at [6, 7], and stands against the wall at [1, 7]. */
  function pastTheGate() {
    const game = quietStage(5, [7, 7]);
    expect(stepFor(game, 60, LEFT) & SHUT_GATE).toBeTruthy();
    return game;
  }

  test('dazes the first ghost that runs into it, for the player to eat', () => {
    const game = pastTheGate();
    const blinky = putGhost(game, 'blinky', [8, 7], LEFT);
    expect(stepFor(game, 20) & BROKE_GATE).toBeTruthy();
    expect(blinky).toMatchObject({ mode: 'frightened', direction: RIGHT });
    expect(ghostNamed(game, 'pinky').mode).toBe('scatter');
    expect(stepUntil(game, () => blinky.mode !== 'frightened')).toBeGreaterThan(3 * 60);
  });

  test('is broken by that, for the rest of the stage', () => {
    const game = pastTheGate();
    putGhost(game, 'blinky', [8, 7], LEFT);
    putGhost(game, 'pinky', [9, 7], LEFT);
    expect(stepFor(game, 100) & DIED).toBeTruthy();
    stepUntil(game, () => game.phase === 'playing');
    putPlayer(game, [7, 7]);
    expect(stepFor(game, 30, LEFT) & SHUT_GATE).toBe(0);
  });

  test('opens again after two seconds', () => {
    const game = pastTheGate();
    stepFor(game, 75);
    putGhost(game, 'blinky', [8, 7], LEFT);
    expect(stepFor(game, 100) & (BROKE_GATE | DIED)).toBe(DIED);
  });

  test('never stops the player', () => {
    expect(walkTo(pastTheGate(), [8, 7], RIGHT)).toBeLessThan(60);
  });
});

test('a current adds 48 to the speed of a player who goes with it, and takes 30 from one who does not', () => {
  const unitsMoved = (direction: Direction) => {
    const game = quietStage(9, [1, 10]);
    step(game, direction);
    const { y } = game.player;
    step(game, direction);
    return Math.abs(game.player.y - y);
  };
  expect([unitsMoved(DOWN), unitsMoved(UP)]).toEqual([80 + 48, 80 - 30]);
});

describe('the dark', () => {
  test('gives way to a lantern that is fed, from 3 tiles to 7, and closes in again', () => {
    const game = quietStage(13, [1, 1]);
    expect(game.tour.light).toBe(3 * TILE);
    for (let dot = 0; dot < 30; dot++) eat(game, DOT);
    expect(game.tour.light).toBe(7 * TILE);
    stepFor(game, 6 * 60);
    expect(game.tour.light).toBe(3 * TILE);
  });

  test.each([
    [7, 'L'],
    [3, 'DLU'],
  ])('with a light of %i tiles, a ghost 4 tiles off goes %s', (tiles, ways) => {
    const setUp = (id: string) => {
      const game = quietStage(13, [1, 7], id);
      game.tour.light = tiles * TILE;
      putGhost(game, 'pinky', [4, 7], LEFT, 'scatter');
      game.player.x -= TILE / 4;
      return { game, name: 'pinky' as const };
    };
    expect(waysTaken(setUp)).toBe(ways);
  });
});

describe('a rocket', () => {
  /** In stage 17 the player stands on the rocket at [5, 4]. Another lies within its reach, at [8, 6]. */
  function lit() {
    const game = quietStage(17, [5, 4]);
    game.dotsLeft++;
    eat(game, ENERGIZER);
    return game;
  }
  const dotAt = (game: Game, square: Square) => game.dots[tileOf(game, square)];

  test('frightens nobody, and after its fuse wins the dots in reach and lights the rockets there', () => {
    const game = lit();
    expect([game.score, game.frightTicks]).toEqual([50, 0]);
    expect(stepFor(game, 22) & BURST_ROCKET).toBe(0);
    expect(step(game, null) & BURST_ROCKET).toBeTruthy();
    const squares: Square[] = [
      [5, 1],
      [8, 6],
      [1, 4],
      [8, 8],
    ];
    expect(squares.map((square) => dotAt(game, square))).toEqual([NO_DOT, NO_DOT, DOT, DOT]);
    stepFor(game, 24);
    expect(dotAt(game, [8, 8])).toBe(NO_DOT);
    expect(game.dotsLeft).toBe(game.dots.filter(Boolean).length);
    expect(squareOf(game, game.player.tile)).toEqual([5, 4]);
  });

  test('sends home the ghosts in reach, through walls, as a chain and with no freeze', () => {
    const [game, alone] = [lit(), lit()];
    for (const each of [game, alone]) stepFor(each, 22);
    putGhost(game, 'blinky', [5, 1], RIGHT);
    putGhost(game, 'pinky', [6, 1], RIGHT);
    putGhost(game, 'inky', [1, 1], DOWN);
    for (const each of [game, alone]) step(each, null);
    expect(game.ghosts.slice(0, 3).map(({ mode }) => mode)).toEqual(['returning', 'returning', 'chase']);
    expect([game.score - alone.score, game.phase]).toEqual([200 + 400, 'playing']);
  });

  test('can clear the stage', () => {
    const game = lit();
    for (const tile of game.maze.walkable) if (tile !== tileOf(game, [5, 1])) removeDot(game, tile);
    expect(stepFor(game, 24) & CLEARED_LEVEL).toBeTruthy();
  });
});
