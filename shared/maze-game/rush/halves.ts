import { colOf, DOT, ENERGIZER, type Maze, NO_DOT, rowOf, TILE, type Tile } from '../maze.ts';
import type { Game } from '../state.ts';
import { drawTrail, type Trail } from './trail.ts';

export type Half = 'left' | 'right';

export function halfOf(maze: Maze, tile: Tile): Half {
  return 2 * colOf(maze, tile) < maze.cols ? 'left' : 'right';
}

/** After a refill, the one half that has dots. */
export function newestHalf({ rush }: Game): Half {
  return rush.leftDots > 0 ? 'left' : 'right';
}

/** Both halves start with the same trail, which leads away from the player. */
export function layOpening(game: Game): void {
  const trail = drawTrail(game.maze, game.level, (game.maze.landmarks!.start.y / TILE) | 0);
  lay(game, 'left', trail);
  lay(game, 'right', trail);
}

/** Counts a dot off the player's half. If it was the last, refills the other and returns true. */
export function countOff(game: Game): boolean {
  const { maze, player, rush } = game;
  const isLeft = halfOf(maze, player.tile) === 'left';
  if ((isLeft ? --rush.leftDots : --rush.rightDots) > 0) return false;
  game.level++;
  lay(game, isLeft ? 'right' : 'left', drawTrail(maze, game.level, rush.gateRow));
  return true;
}

/** Replaces all that lies in a half. The trail's first gate stays bare. */
function lay(game: Game, half: Half, { tiles, length, energizer }: Trail): void {
  const { maze, dots, rush } = game;
  for (let i = 0; i < maze.walkable.length; i++) {
    const tile = maze.walkable[i];
    if (dots[tile] === NO_DOT || halfOf(maze, tile) !== half) continue;
    dots[tile] = NO_DOT;
    game.dotsLeft--;
  }
  for (let i = 1; i < length; i++) dots[inHalf(maze, half, tiles[i])] = DOT;
  dots[inHalf(maze, half, energizer)] = ENERGIZER;
  game.dotsLeft += length;
  if (half === 'left') rush.leftDots = length - 1;
  else rush.rightDots = length - 1;
  rush.gateRow = rowOf(maze, tiles[length - 1]);
}

function inHalf(maze: Maze, half: Half, leftTile: Tile): Tile {
  return half === 'left' ? leftTile : leftTile + maze.cols - 1 - 2 * colOf(maze, leftTile);
}
