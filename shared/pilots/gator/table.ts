import { ENERGIZER, HALF_TILE, TILE, type Tile } from '../../maze-game/maze.ts';
import type { Game } from '../../maze-game/state.ts';
import type { Activity } from '../pilot.ts';
import { isEdible, isRoaming, unitsBetween, unitsToTile } from '../sight.ts';

const SPOT = TILE / 4;

export const BESIDE_PILL_SPOTS = 3;
const STRIKE_SPOTS = 6;
const DANGER_SPOTS = 15;
const COMING_SPOTS = 30;

/** What Gator's table asks about. Distances are along the maze, in spots, and infinite when there is none. */
export interface Situation {
  /** The tile of the nearest edible ghost. */
  prey: Tile | null;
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

/** `pillTiles` are where the maze's energizers start. */
export function readSituation({ maze, player, ghosts, dots }: Game, pillTiles: readonly Tile[]): Situation {
  const situation: Situation = {
    prey: null,
    ghost: Infinity,
    ghostIsComing: false,
    pill: Infinity,
    pillTile: null,
  };
  let preySpots = Infinity;
  for (const ghost of ghosts) {
    if (ghost.place !== 'maze') continue;
    const spots = unitsBetween(maze, ghost, player) / SPOT;
    if (isEdible(ghost) && spots < preySpots) {
      preySpots = spots;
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
