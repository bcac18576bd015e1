import { porchTile } from '../../maze-game/classic/house.ts';
import { ticksToModeChange } from '../../maze-game/classic/modes.ts';
import { type DirectionSet, first, only, opposite, rest, without } from '../../maze-game/direction.ts';
import { distance } from '../../maze-game/distance.ts';
import { HALF_TILE, type Maze, MAX_TILES, neighbour, TILE, type Tile } from '../../maze-game/maze.ts';
import { unitsToCentre } from '../../maze-game/movement.ts';
import type { Game, Ghost } from '../../maze-game/state.ts';
import { forwardExits } from '../../maze-game/steering.ts';

const NEVER = 10_000;
const LEAVING_TICKS = 40;
const RETURNING_TICKS_PER_TILE = 4;
/** A ghost slowed by fright or the tunnel will soon be this fast again, as a share of the player's speed. */
const USUAL_PACE = 0.95;

/** For each tile, the fewest ticks in which a ghost could be on it and dangerous. */
export type Threat = Float64Array;

/** A ghost setting out from a tile. */
interface Sortie {
  tile: Tile;
  exits: DirectionSet;
  /** Until it enters the next tile. */
  ticks: number;
}

export function mapThreat(game: Game, threat: Threat): void {
  threat.fill(NEVER);
  for (const ghost of game.ghosts) {
    if (ghost.place === 'waiting') continue;
    const speed = Math.max(game.rules.ghostSpeed(game, ghost), USUAL_PACE * game.rules.playerSpeed(game));
    const harmlessTicks = ghost.mode === 'frightened' ? game.frightTicks : 0;
    const isOut = ghost.place === 'maze' && ghost.mode !== 'returning';
    if (isOut) threat[ghost.tile] = Math.min(threat[ghost.tile], harmlessTicks);
    for (const sortie of isOut ? sortiesInMaze(game, ghost, speed) : [sortieFromHouse(game.maze, ghost)]) {
      spread(game.maze, threat, sortie, TILE / speed, harmlessTicks);
    }
  }
}

/** It can go on at once, but comes back only after a change of mode. Hunter's ghost may do so at any time. */
function sortiesInMaze(game: Game, ghost: Ghost, speed: number): Sortie[] {
  const { maze } = game;
  const { tile, direction } = ghost;
  const toCentre = unitsToCentre(ghost, direction);
  const onward = toCentre > 0 ? forwardExits(maze, ghost) : maze.exits[tile] & only(direction);
  const thereAndBack = maze.landmarks ? 2 * ticksToModeChange(game) : 0;
  return [
    { tile, exits: onward, ticks: (HALF_TILE + toCentre) / speed },
    { tile, exits: maze.exits[tile] & ~onward, ticks: thereAndBack + (HALF_TILE - toCentre) / speed },
  ];
}

function sortieFromHouse(maze: Maze, ghost: Ghost): Sortie {
  const tile = porchTile(maze, ghost);
  const wayHome = ghost.place === 'maze' ? distance(maze, ghost.tile, tile) * RETURNING_TICKS_PER_TILE : 0;
  return { tile, exits: maze.exits[tile], ticks: ghost.place === 'leaving' ? 0 : wayHome + LEAVING_TICKS };
}

// The queue of `spread`, which is too busy to make an object for each tile.
const queuedTiles = new Uint16Array(MAX_TILES);
const queuedExits = new Uint8Array(MAX_TILES);
const queuedTicks = new Float64Array(MAX_TILES);

/** Floods outward, never turning back, for as long as this ghost would be the first to arrive. */
function spread(
  maze: Maze,
  threat: Threat,
  sortie: Sortie,
  ticksPerTile: number,
  harmlessTicks: number,
): void {
  queuedTiles[0] = sortie.tile;
  queuedExits[0] = sortie.exits;
  queuedTicks[0] = sortie.ticks;
  for (let head = 0, tail = 1; head < tail; head++) {
    const ticks = Math.max(queuedTicks[head], harmlessTicks);
    for (let exits = queuedExits[head]; exits !== 0; exits = rest(exits)) {
      const exit = first(exits);
      const tile = neighbour(maze, queuedTiles[head], exit);
      if (threat[tile] <= ticks) continue;
      threat[tile] = ticks;
      queuedTiles[tail] = tile;
      queuedExits[tail] = without(maze.exits[tile], opposite(exit));
      queuedTicks[tail++] = queuedTicks[head] + ticksPerTile;
    }
  }
}
