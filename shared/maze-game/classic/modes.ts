import { RIGHT } from '../direction.ts';
import { turnRound } from '../movement.ts';
import { type Game, type Ghost, TICKS_PER_SECOND } from '../state.ts';
import { levelOf } from './levels.ts';

const SCATTER_TICKS = 420;
const CHASE_TICKS = 1200;
const WARNING_TICKS = 128;
const FLASH_TICKS = 14;

/** What the clock shows. It runs on through fright, and a ghost that recovers or revives rejoins it. */
export function clockMode(game: Game): 'scatter' | 'chase' {
  return game.modeTicks < SCATTER_TICKS ? 'scatter' : 'chase';
}

export function ticksToModeChange({ modeTicks }: Game): number {
  return (modeTicks < SCATTER_TICKS ? SCATTER_TICKS : SCATTER_TICKS + CHASE_TICKS) - modeTicks;
}

export function runModeClock(game: Game): void {
  game.modeTicks++;
  if (game.modeTicks === SCATTER_TICKS + CHASE_TICKS) game.modeTicks = 0;
  if (game.modeTicks === 0 || game.modeTicks === SCATTER_TICKS) changeMode(game);
}

function changeMode(game: Game): void {
  for (let i = 0; i < game.ghosts.length; i++) {
    const ghost = game.ghosts[i];
    if (ghost.mode === 'frightened' || ghost.mode === 'returning') continue;
    ghost.mode = clockMode(game);
    if (ghost.place === 'maze') turnRound(ghost);
    else ghost.exitDirection = RIGHT;
  }
}

/** What an energizer does. */
export function frighten(game: Game): void {
  game.frightTicks = levelOf(game).frightSeconds * TICKS_PER_SECOND;
  game.captures = 0;
  for (let i = 0; i < game.ghosts.length; i++) {
    const ghost = game.ghosts[i];
    if (ghost.mode === 'returning') continue;
    if (game.frightTicks > 0) ghost.mode = 'frightened';
    if (ghost.place === 'maze') turnRound(ghost);
  }
}

/** Fright ends when its time is up, or when no ghost is left to eat. */
export function runFrightClock(game: Game): void {
  if (game.frightTicks === 0) return;
  game.frightTicks = game.ghosts.some(isFrightened) ? game.frightTicks - 1 : 0;
  if (game.frightTicks > 0) return;
  for (let i = 0; i < game.ghosts.length; i++) {
    if (isFrightened(game.ghosts[i])) game.ghosts[i].mode = clockMode(game);
  }
}

function isFrightened(ghost: Ghost): boolean {
  return ghost.mode === 'frightened';
}

/** True throughout the warning that fright is about to end. */
export function isFrightEnding({ frightTicks }: Game): boolean {
  return frightTicks > 0 && frightTicks <= WARNING_TICKS;
}

/** True during each flash of that warning. */
export function isFlashing(game: Game): boolean {
  return isFrightEnding(game) && game.frightTicks % (2 * FLASH_TICKS) < FLASH_TICKS;
}
