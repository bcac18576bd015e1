import { STEP_X, STEP_Y } from '../direction.ts';
import { colOf, rowOf } from '../maze.ts';
import type { Game, Ghost, Target } from '../state.ts';
import { levelOf } from './levels.ts';

const AMBUSH_TILES = 2;
const SHY_TILES = 8;

/** Blinky's temper as the dots run out: 0, 1 or 2. Each stage makes him faster. */
export function elroyStage(game: Game, ghost: Ghost): number {
  if (ghost.name !== 'blinky' || game.house.elroyWaits) return 0;
  const { elroyDots } = levelOf(game);
  if (game.dotsLeft > elroyDots) return 0;
  return 2 * game.dotsLeft > elroyDots ? 1 : 2;
}

/** Whether a ghost in scatter or chase makes for the player's own tile, by the shortest path. */
export function tracksPlayer(game: Game, ghost: Ghost): boolean {
  if (ghost.name === 'blinky') return ghost.mode === 'chase' || elroyStage(game, ghost) > 0;
  if (ghost.name !== 'clyde' || ghost.mode !== 'chase') return false;
  const { maze, player } = game;
  const across = colOf(maze, ghost.tile) - colOf(maze, player.tile);
  const down = rowOf(maze, ghost.tile) - rowOf(maze, player.tile);
  return Math.abs(across) + Math.abs(down) > SHY_TILES;
}

/** Writes where any other ghost in scatter or chase heads, by Manhattan distance. */
export function aim({ maze, player, ghosts }: Game, { name, mode }: Ghost, target: Target): void {
  if (mode === 'scatter' || name === 'clyde') {
    target.col = name === 'blinky' || name === 'inky' ? maze.cols - 1 : 0;
    target.row = name === 'inky' || name === 'clyde' ? maze.rows - 1 : 0;
    return;
  }
  target.col = colOf(maze, player.tile) + AMBUSH_TILES * STEP_X[player.direction];
  target.row = rowOf(maze, player.tile) + AMBUSH_TILES * STEP_Y[player.direction];
  if (name === 'inky') {
    const blinky = ghosts[0];
    target.col = 2 * target.col - colOf(maze, blinky.tile);
    target.row = 2 * target.row - rowOf(maze, blinky.tile);
  }
}
