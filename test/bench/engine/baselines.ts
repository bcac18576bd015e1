// Two players that ignore the ghosts, to measure the pilots against.
import type { Direction, Input } from '../../../shared/maze-game/direction.ts';
import { createRandom } from '../../../shared/maze-game/random.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { drawExit, forwardExits } from '../../../shared/maze-game/steering.ts';
import type { Pilot } from '../../../shared/pilots/pilot.ts';
import { exitToward, nearestDot } from '../../../shared/pilots/sight.ts';
import { randomId } from '../../support/runs.ts';

export function createRandomWalker(): Pilot {
  const random = createRandom(randomId());
  return choosingInEachTile(({ maze, player }) => drawExit(random, forwardExits(maze, player)));
}

export function createDotEater(): Pilot {
  return choosingInEachTile((game) => exitToward(game.maze, game.player.tile, nearestDot(game)));
}

function choosingInEachTile(choose: (game: Game) => Direction): Pilot {
  let tile = -1;
  return {
    steer(game) {
      if (game.phase !== 'playing' || game.player.tile === tile) return null;
      tile = game.player.tile;
      return choose(game);
    },
    intent: () => ({ activity: 'eating dots', path: [] }),
  };
}

/** The nearest-dot eater, with every press arriving late. It overshoots its turns, as a beginner does. */
export function createLateDotEater(delayTicks: number): Pilot {
  const presses: Input[] = Array(delayTicks).fill(null);
  return {
    steer(game) {
      presses.push(
        game.phase === 'playing' ? exitToward(game.maze, game.player.tile, nearestDot(game)) : null,
      );
      return presses.shift()!;
    },
    intent: () => ({ activity: 'eating dots', path: [] }),
  };
}
