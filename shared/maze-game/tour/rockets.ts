// The player lights a rocket by running over it. It bursts through walls, and does the player no harm.
import { sendHome } from '../classic/ghosts.ts';
import { ATE_GHOST, BURST_ROCKET, type Events, LIT_ROCKET, NO_EVENTS } from '../events.ts';
import { colOf, ENERGIZER, HALF_TILE, type Maze, NO_DOT, rowOf, TILE, type Tile } from '../maze.ts';
import type { Game } from '../state.ts';
import { isWithin } from './light.ts';
import { scoreGhost, takeDot } from './scoring.ts';
import type { Stage } from './stages.ts';

/** A lit rocket's timer counts down through its fuse, and then through its bloom. */
const FUSE_TICKS = 24;
export const BLOOM_TICKS = 36;
export const BLOOM_RADIUS = 3.75 * TILE;

export function lightRocket(game: Game, { gates, rockets }: Stage, tile: Tile): Events {
  if (!isAnyAlight(game, gates.length)) game.captures = 0;
  takeDot(game, tile);
  game.tour.timers[gates.length + rockets.indexOf(tile)] = FUSE_TICKS + BLOOM_TICKS;
  return LIT_ROCKET;
}

function isAnyAlight({ tour: { timers } }: Game, firstTimer: number): boolean {
  for (let timer = firstTimer; timer < timers.length; timer++) if (timers[timer] > 0) return true;
  return false;
}

export function runRockets(game: Game, stage: Stage): Events {
  const { gates, rockets } = stage;
  let events = NO_EVENTS;
  for (let rocket = 0; rocket < rockets.length; rocket++) {
    if (game.tour.timers[gates.length + rocket] === 0) continue;
    const ticksLeft = --game.tour.timers[gates.length + rocket];
    if (ticksLeft === BLOOM_TICKS) events |= burst(game, stage, rockets[rocket]);
    if (ticksLeft <= BLOOM_TICKS) events |= catchGhosts(game, rockets[rocket]);
  }
  return events;
}

/** It wins every dot in reach, and lights the other rockets there. */
function burst(game: Game, stage: Stage, rocket: Tile): Events {
  const { maze, dots } = game;
  for (let i = 0; i < maze.walkable.length; i++) {
    const tile = maze.walkable[i];
    if (dots[tile] === NO_DOT || !isInReach(maze, rocket, tile)) continue;
    if (dots[tile] === ENERGIZER) lightRocket(game, stage, tile);
    else takeDot(game, tile);
  }
  return BURST_ROCKET;
}

const REACH_SQUARED = Math.floor((BLOOM_RADIUS / TILE) ** 2);

function isInReach(maze: Maze, rocket: Tile, tile: Tile): boolean {
  const across = colOf(maze, tile) - colOf(maze, rocket);
  const down = rowOf(maze, tile) - rowOf(maze, rocket);
  return Math.imul(across, across) + Math.imul(down, down) <= REACH_SQUARED;
}

function catchGhosts(game: Game, rocket: Tile): Events {
  const { maze, ghosts } = game;
  const x = colOf(maze, rocket) * TILE + HALF_TILE;
  const y = rowOf(maze, rocket) * TILE + HALF_TILE;
  let events = NO_EVENTS;
  for (let i = 0; i < ghosts.length; i++) {
    const ghost = ghosts[i];
    if (ghost.place !== 'maze' || ghost.mode === 'returning' || !isWithin(BLOOM_RADIUS, x, y, ghost))
      continue;
    scoreGhost(game, ghost);
    sendHome(game, ghost);
    events = ATE_GHOST;
  }
  return events;
}
