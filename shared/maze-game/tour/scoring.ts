import { secondsLeft } from '../clock.ts';
import { DOT, NO_DOT, type Tile } from '../maze.ts';
import type { Game, Ghost } from '../state.ts';

/** By street. */
const DOT_POINTS = [10, 15, 20, 25, 30];
const ENERGIZER_POINTS = 50;
const FIRST_GHOST_POINTS = 200;
const MOST_DOUBLINGS = 3;

// The bonus for a cleared stage.
const POINTS_PER_SECOND = 50;
const POINTS_PER_LIFE = 500;

export function takeDot(game: Game, tile: Tile): void {
  game.score += game.dots[tile] === DOT ? DOT_POINTS[game.level - 1] : ENERGIZER_POINTS;
  game.dots[tile] = NO_DOT;
  game.dotsLeft--;
}

/** For a ghost that has so many before it in its chain. */
export const ghostPoints = (before: number): number => FIRST_GHOST_POINTS << Math.min(before, MOST_DOUBLINGS);

export function scoreGhost(game: Game, ghost: Ghost): void {
  game.prizePoints = ghostPoints(game.captures++);
  game.captured = ghost.name;
  game.score += game.prizePoints;
}

export function scoreClearing(game: Game): void {
  game.prizePoints = POINTS_PER_SECOND * secondsLeft(game)! + POINTS_PER_LIFE * game.lives;
  game.score += game.prizePoints;
}
