// In the dark, the lantern lights a circle. Eating feeds its flame, and ghosts see only what it shines on.
import { type Point, TILE } from '../maze.ts';
import type { Game } from '../state.ts';

// Its radius, in units.
export const DIMMEST = 3 * TILE;
const BRIGHTEST = 7 * TILE;
const GAIN_PER_DOT = 130;
const LOSS_PER_TICK = 8;

/** In a straight line, through any wall. */
export function isWithin(radius: number, centreX: number, centreY: number, { x, y }: Point): boolean {
  // Halved, so that the squares stay small integers.
  const across = (x - centreX) >> 1;
  const down = (y - centreY) >> 1;
  return Math.imul(across, across) + Math.imul(down, down) <= Math.imul(radius >> 1, radius >> 1);
}

export function isLit({ player, tour }: Game, point: Point): boolean {
  return isWithin(tour.light, player.x, player.y, point);
}

export function burnLantern({ tour }: Game, hasEaten: boolean): void {
  tour.light = hasEaten
    ? Math.min(BRIGHTEST, tour.light + GAIN_PER_DOT)
    : Math.max(DIMMEST, tour.light - LOSS_PER_TICK);
}
