// The multiplier, and the speeds that go with it.
import { type Events, NO_EVENTS, RAISED_MULTIPLIER } from '../events.ts';
import type { Game, Ghost } from '../state.ts';

const TOP_MULTIPLIER = 5;
/** Alive for this long, the player gains one. */
const RISE_TICKS = 300;

// In units per tick, from a multiplier of 1. The ghosts gain on the player.
const PLAYER_SPEEDS = [84, 91, 98, 105, 112];
const GHOST_SPEEDS = [70, 80, 90, 100, 110];
const FRIGHTENED_SPEED = 55;
const TUNNEL_SPEED = 45;

export function playerSpeed({ rush }: Game): number {
  return PLAYER_SPEEDS[rush.multiplier - 1];
}

export function ghostSpeed({ maze, rush }: Game, ghost: Ghost): number {
  if (maze.terrain[ghost.tile] === 'tunnel') return TUNNEL_SPEED;
  return ghost.mode === 'frightened' ? FRIGHTENED_SPEED : GHOST_SPEEDS[rush.multiplier - 1];
}

export function raiseWhenDue({ rush }: Game): Events {
  if (rush.multiplier === TOP_MULTIPLIER || ++rush.riseTicks < RISE_TICKS) return NO_EVENTS;
  rush.multiplier++;
  rush.riseTicks = 0;
  return RAISED_MULTIPLIER;
}

/** From 0 to 1, on the way to the next multiplier. At the top it is 1. */
export function riseShare({ rush }: Game): number {
  return rush.multiplier === TOP_MULTIPLIER ? 1 : rush.riseTicks / RISE_TICKS;
}

export function loseMultiplier({ rush }: Game): void {
  rush.multiplier = 1;
  rush.riseTicks = 0;
}
