import { first, rest } from '../../../maze-game/direction.ts';
import { distance } from '../../../maze-game/distance.ts';
import { ATE_DOT, ATE_ENERGIZER } from '../../../maze-game/events.ts';
import { DOT, ENERGIZER, neighbour, type Tile } from '../../../maze-game/maze.ts';
import type { Game } from '../../../maze-game/state.ts';
import { FAR } from '../../../maze-game/steering.ts';
import { nearestDot } from '../../sight.ts';
import { nearestPrey, type Taste } from './taste.ts';

/** A dot's share of what clearing its half pays. */
const DOT_CLEARED = 5;
const TILE_FROM_LOOSE_END = -8;
const LOOSE_END = -40;
/** Most of a fright lies beyond the horizon, so an energizer is credited for each ghost that it finds near. */
const GHOST_FRIGHTENED = 100;
const NEAR_TILES = 14;
/** How far it will leave the trail for a ghost or an energizer. */
const DETOUR_TILES = 12;
const FRIGHT_NEARLY_OVER_TICKS = 60;

/** Time is points, and being caught costs only about fifteen seconds' worth. */
export const RUSH_TASTE: Taste = {
  horizonTicks: 120,
  death: -2000,
  bonus(future, events) {
    if (events & ATE_ENERGIZER) return GHOST_FRIGHTENED * ghostsNear(future);
    return events & ATE_DOT ? DOT_CLEARED : 0;
  },
  prospects: (future, weight) => weight * tidiness(future),
  prize: (future) => nearestPrey(future, DETOUR_TILES) ?? timelyEnergizer(future) ?? nearestDot(future, DOT),
  prizeOdds: 8,
};

function ghostsNear({ maze, player, ghosts }: Game): number {
  return ghosts.filter(
    ({ place, mode, tile }) =>
      place === 'maze' && mode !== 'returning' && distance(maze, tile, player.tile) < NEAR_TILES,
  ).length;
}

/** One that is close by, when there is a chain to be had. */
function timelyEnergizer(future: Game): Tile | null {
  const { maze, player, dots, frightTicks } = future;
  if (frightTicks > FRIGHT_NEARLY_OVER_TICKS || ghostsNear(future) < 2) return null;
  const tile = nearestDot(future, ENERGIZER);
  return dots[tile] === ENERGIZER && distance(maze, tile, player.tile) < DETOUR_TILES ? tile : null;
}

/** A trail is eaten fastest from one end. Each piece that it is broken into means a walk with nothing to eat. */
function tidiness(future: Game): number {
  const { maze, player, dots } = future;
  let looseEnds = 0;
  let nearest = FAR;
  for (const tile of maze.walkable) {
    const ends = dots[tile] === DOT ? 2 - dotsBeside(future, tile) : 0;
    if (ends <= 0) continue;
    looseEnds += ends;
    nearest = Math.min(nearest, distance(maze, player.tile, tile));
  }
  return TILE_FROM_LOOSE_END * nearest + LOOSE_END * looseEnds;
}

function dotsBeside({ maze, dots }: Game, tile: Tile): number {
  let count = 0;
  for (let exits = maze.exits[tile]; exits !== 0; exits = rest(exits)) {
    if (dots[neighbour(maze, tile, first(exits))] === DOT) count++;
  }
  return count;
}
