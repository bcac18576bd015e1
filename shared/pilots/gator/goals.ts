// Where Gator heads for each activity. It only ever picks a safe tile, and gets `null` if none will do.
import { distance } from '../../maze-game/distance.ts';
import { DOT, ENERGIZER, type Tile } from '../../maze-game/maze.ts';
import type { Game } from '../../maze-game/state.ts';
import { fruitTile } from '../sight.ts';
import type { Survey } from './survey.ts';

const UNFIT = -Infinity;

// The room to escape that it wants beyond a goal.
const EATING_ROOM_TICKS = 48;
const CHASING_ROOM_TICKS = 24;

const FRUIT_DETOUR_TICKS = 100;

// In flight, a tile is worth the ticks until a ghost can be there, with these adjustments.
const SAFE_ENOUGH_TICKS = 200;
const COST_PER_TICK_AWAY = 0.3;
const PILL_REFUGE_TICKS = 30;

export function nearestFood(game: Game, survey: Survey): Tile | null {
  const fruit = fruitTile(game);
  return bestTile(survey, (tile) => {
    if ((game.dots[tile] !== DOT && tile !== fruit) || roomBeyond(survey, tile) < EATING_ROOM_TICKS)
      return UNFIT;
    return (tile === fruit ? FRUIT_DETOUR_TICKS : 0) - survey.arrival[tile];
  });
}

export function closestTo({ maze, dots }: Game, survey: Survey, target: Tile): Tile | null {
  return bestTile(survey, (tile) =>
    dots[tile] === ENERGIZER || roomBeyond(survey, tile) >= CHASING_ROOM_TICKS
      ? -distance(maze, tile, target)
      : UNFIT,
  );
}

export function safest({ dots }: Game, survey: Survey): Tile | null {
  return bestTile(survey, (tile) => {
    const respite =
      Math.min(SAFE_ENOUGH_TICKS, survey.threat[tile]) - COST_PER_TICK_AWAY * survey.arrival[tile];
    return dots[tile] === ENERGIZER ? respite + PILL_REFUGE_TICKS : respite;
  });
}

function roomBeyond({ refuge, arrival }: Survey, tile: Tile): number {
  return refuge[tile] - arrival[tile];
}

/** The nearest tile of the highest merit, other than the player's own. */
function bestTile({ safeTiles }: Survey, meritOf: (tile: Tile) => number): Tile | null {
  let best = null;
  let most = UNFIT;
  for (let i = 1; i < safeTiles.length; i++) {
    const merit = meritOf(safeTiles[i]);
    if (merit <= most) continue;
    most = merit;
    best = safeTiles[i];
  }
  return best;
}
