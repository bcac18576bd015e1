// When the waiting ghosts are let out. The first in line counts dots up to its own limit. After a
// lost life one shared count takes over. If the player stops eating, a timer frees them anyway.
import type { Game, Ghost } from '../state.ts';
import { release } from './house.ts';

const SHARED_DOT_LIMITS = { pinky: 7, inky: 17, clyde: 32 };

function ownDotLimit(level: number, { name }: Ghost): number {
  if (level === 1 && name === 'inky') return 30;
  if (level === 1 && name === 'clyde') return 60;
  return level === 2 && name === 'clyde' ? 50 : 0;
}

function idleLimitTicks(level: number): number {
  return level < 5 ? 240 : 180;
}

function isWaiting(ghost: Ghost): boolean {
  return ghost.place === 'waiting';
}

/** Blinky, at 0, never waits. */
function firstInLine({ ghosts }: Game): Ghost | null {
  for (let i = 1; i < ghosts.length; i++) if (isWaiting(ghosts[i])) return ghosts[i];
  return null;
}

export function countDot(game: Game): void {
  const { house, ghosts } = game;
  house.idleTicks = 0;
  if (house.sharedDotCount === null) {
    const next = firstInLine(game);
    if (next) next.dotCount++;
    return;
  }
  const count = ++house.sharedDotCount;
  const pinky = ghosts[1];
  const inky = ghosts[2];
  const clyde = ghosts[3];
  if (count === SHARED_DOT_LIMITS.pinky && isWaiting(pinky)) release(game, pinky);
  if (count === SHARED_DOT_LIMITS.inky && isWaiting(inky)) release(game, inky);
  if (count === SHARED_DOT_LIMITS.clyde && isWaiting(clyde)) house.sharedDotCount = null;
}

export function releaseWhenDue(game: Game): void {
  const { house, level } = game;
  const idle = ++house.idleTicks === idleLimitTicks(level);
  if (idle) house.idleTicks = 0;
  const next = firstInLine(game);
  if (!next) return;
  const counted = house.sharedDotCount === null && next.dotCount >= ownDotLimit(level, next);
  if (idle || counted) release(game, next);
}
