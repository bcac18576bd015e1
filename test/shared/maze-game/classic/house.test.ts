import { describe, expect, test } from 'vitest';
import { DIRECTIONS, includes, LEFT, RIGHT } from '../../../../shared/maze-game/direction.ts';
import { distance } from '../../../../shared/maze-game/distance.ts';
import { DIED } from '../../../../shared/maze-game/events.ts';
import { DOT, ENERGIZER, HALF_TILE, type Maze, TILE } from '../../../../shared/maze-game/maze.ts';
import { loadMaze } from '../../../../shared/maze-game/mazes/load.ts';
import { dailyMaze } from '../../../../shared/maze-game/mazes/names.ts';
import { roam } from '../../../../shared/maze-game/movement.ts';
import type { Game, Ghost } from '../../../../shared/maze-game/state.ts';
import { step } from '../../../../shared/maze-game/step.ts';
import {
  eat,
  ghostNamed,
  idOf,
  putGhost,
  putPlayer,
  quietGame,
  squareOf,
  startedGame,
  stepUntil,
  tileOf,
} from '../../../support/positions.ts';

/** The house as a life starts, with the player standing where no ghost ever goes. */
function fullHouse({ level = 1, afterDeath = false, id = idOf(1) } = {}): Game {
  const game = Object.assign(startedGame({ id }), { level });
  if (afterDeath) game.rules.startLife(game);
  putPlayer(game, [0, 0]);
  return game;
}

/** The count at which each of Pinky, Inky and Clyde is released, while `tick` is repeated. */
function releases(game: Game, tick: () => void): number[] {
  const counts = [Infinity, Infinity, Infinity];
  for (let count = 1; count <= 800; count++) {
    game.dotsLeft = 244;
    tick();
    for (const [i, ghost] of game.ghosts.slice(1).entries()) {
      if (ghost.place !== 'waiting') counts[i] = Math.min(counts[i], count);
    }
  }
  return counts;
}

describe('release', () => {
  // With a dot on every tick. Pinky leaves on the first, and each ghost counts only once it is first in line.
  test.each([
    [1, [1, 1 + 30, 1 + 30 + 60]],
    [2, [1, 2, 2 + 50]],
    [3, [1, 2, 3]],
  ])('by the dots that each ghost counts, on level %i', (level, counts) => {
    const game = fullHouse({ level });
    expect(releases(game, () => eat(game, DOT))).toEqual(counts);
  });

  test('after a lost life by a shared count of 7 and 17, and from 32 by their own again', () => {
    const game = fullHouse({ afterDeath: true });
    expect(releases(game, () => eat(game, DOT))).toEqual([7, 17, 32 + 60]);
  });

  test.each([
    [4, [240, 480, 720]],
    [5, [180, 360, 540]],
  ])('by the idle timer when nothing is eaten, on level %i', (level, ticks) => {
    const game = fullHouse({ level, afterDeath: true });
    expect(releases(game, () => step(game, null))).toEqual(ticks);
  });

  test('is delayed by 0 to 59 ticks, which the id decides', () => {
    const delays = Array.from({ length: 600 }, (_, seed) => {
      const game = fullHouse({ id: idOf(seed) });
      return stepUntil(game, () => ghostNamed(game, 'pinky').place === 'leaving') - 1;
    });
    expect([Math.min(...delays), Math.max(...delays), new Set(delays).size]).toEqual([0, 59, 60]);
  });

  test('is to the left, or to the right if the mode changed during the wait', () => {
    const game = fullHouse({ afterDeath: true });
    const ways = game.ghosts.slice(1, 3).map((ghost) => {
      stepUntil(game, () => ghost.place === 'maze');
      return ghost.direction;
    });
    expect(ways).toEqual([LEFT, RIGHT]);
  });

  test('after a lost life Blinky is calm until Clyde is out', () => {
    const game = Object.assign(fullHouse({ afterDeath: true }), { dotsLeft: 5 });
    const speed = () => game.rules.ghostSpeed(game, putGhost(game, 'blinky', [8, 29], RIGHT));
    stepUntil(game, () => ghostNamed(game, 'clyde').place === 'leaving');
    expect(speed()).toBe(75);
    stepUntil(game, () => ghostNamed(game, 'clyde').place === 'maze');
    expect(speed()).toBe(85);
  });
});

describe('an eaten ghost', () => {
  /** Returns the number of tiles that it enters before the porch. Meanwhile the player stays in its way. */
  function escortHome(game: Game, ghost: Ghost): number {
    let entered = 0;
    for (let tick = 0; ghost.place === 'maze'; tick++) {
      const { tile } = ghost;
      game.player.tile = tile;
      game.dots[tile] = 0;
      game.dotsLeft = 244;
      const events = tick === 5 ? eat(game, ENERGIZER) : step(game, null);
      if (events & DIED || ghost.mode !== 'returning')
        throw new Error(`It was ${ghost.mode} on tick ${tick}.`);
      if (ghost.tile !== tile && ghost.place === 'maze') entered++;
    }
    return entered;
  }

  /** On every tile, heading every way: on its centre, on its edge, and somewhere else before the next. */
  function everywhere({ walkable, exits }: Maze) {
    return walkable.flatMap((tile) =>
      DIRECTIONS.filter((exit) => includes(exits[tile], exit)).flatMap((direction) =>
        [0, HALF_TILE, (tile * 97) % TILE].map((units) => ({ tile, direction, units })),
      ),
    );
  }

  const mazes = ['main', ...Array.from({ length: 4 }, (_, i) => dailyMaze(`2031-03-1${i}`))];

  test.each(mazes)(
    'gets home by the shortest path from all over %s, harmless, and comes out again',
    (maze) => {
      for (const { tile, direction, units } of everywhere(loadMaze(maze))) {
        const game = quietGame({ maze, level: 3, id: idOf(tile) });
        const ghost = putGhost(
          game,
          game.ghosts[tile % 4].name,
          squareOf(game, tile),
          direction,
          'frightened',
        );
        roam(game, ghost, units, () => direction);
        putPlayer(game, squareOf(game, ghost.tile));
        const porch = [tileOf(game, [13, 11]), tileOf(game, [14, 11])];
        const shortest = Math.min(...porch.map((end) => distance(game.maze, ghost.tile, end)));

        stepUntil(game, () => game.phase === 'capture');
        stepUntil(game, () => game.phase === 'playing');
        expect(escortHome(game, ghost)).toBe(shortest);
        putPlayer(game, [0, 0]);
        stepUntil(game, () => ghost.place === 'maze');
        expect(['scatter', 'chase']).toContain(ghost.mode);
      }
    },
  );
});
