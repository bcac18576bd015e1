import { ENERGIZER, HALF_TILE, TILE, type Tile } from '../../maze-game/maze.ts';
import type { Game } from '../../maze-game/state.ts';
import type { Activity } from '../pilot.ts';
import { isEdible, isRoaming, unitsBetween, unitsToTile } from '../sight.ts';

const SPOT = TILE / 4;

export const BESIDE_PILL_SPOTS = 3;
const STRIKE_SPOTS = 6;
const DANGER_SPOTS = 15;
const COMING_SPOTS = 30;
/** How near each must be to matter in Rush. */
const RUSH_SPOTS = { prey: 24, ghost: 40, pill: 30, danger: 10 };

/** What Gator's table asks about. Distances are along the maze, in spots, and infinite when there is none. */
export interface Situation {
  /** The tile of the nearest edible ghost. */
  prey: Tile | null;
  /** To that ghost. */
  preySpots: number;
  /** To the nearest roaming ghost. */
  ghost: number;
  ghostIsComing: boolean;
  /** To the edge of the nearest energizer's tile. */
  pill: number;
  pillTile: Tile | null;
}

export function chooseActivity({ prey, ghost, ghostIsComing, pill }: Situation): Activity {
  if (prey !== null) return 'hunting a ghost';
  if (pill < BESIDE_PILL_SPOTS && ghost > STRIKE_SPOTS)
    return ghostIsComing ? 'waiting by the pill' : 'eating dots';
  if (pill < BESIDE_PILL_SPOTS) return 'taking the pill';
  if (ghost < DANGER_SPOTS) return pill < ghost ? 'going for the pill' : 'fleeing';
  if (ghost <= COMING_SPOTS) return 'eating dots';
  return pill < ghost ? 'going for the pill' : 'eating dots';
}

/** In Rush time is points: it never waits, and leaves the dots only for what is near. */
export function chooseInRush({ preySpots, ghost, pill }: Situation): Activity {
  if (preySpots < RUSH_SPOTS.prey) return 'hunting a ghost';
  if (ghost < RUSH_SPOTS.ghost && pill < Math.min(ghost, RUSH_SPOTS.pill)) return 'going for the pill';
  return ghost < RUSH_SPOTS.danger ? 'fleeing' : 'eating dots';
}

/** `pillTiles` are where this level's energizers started. */
export function readSituation({ maze, player, ghosts, dots }: Game, pillTiles: readonly Tile[]): Situation {
  const situation: Situation = {
    prey: null,
    preySpots: Infinity,
    ghost: Infinity,
    ghostIsComing: false,
    pill: Infinity,
    pillTile: null,
  };
  for (const ghost of ghosts) {
    if (ghost.place !== 'maze') continue;
    const spots = unitsBetween(maze, ghost, player) / SPOT;
    if (isEdible(ghost) && spots < situation.preySpots) {
      situation.preySpots = spots;
      situation.prey = ghost.tile;
    } else if (isRoaming(ghost) && spots < situation.ghost) {
      situation.ghost = spots;
      situation.ghostIsComing = spots <= COMING_SPOTS || ghost.mode === 'chase';
    }
  }
  for (const tile of pillTiles) {
    const spots = dots[tile] === ENERGIZER ? (unitsToTile(maze, player, tile) - HALF_TILE) / SPOT : Infinity;
    if (spots >= situation.pill) continue;
    situation.pill = spots;
    situation.pillTile = tile;
  }
  return situation;
}
