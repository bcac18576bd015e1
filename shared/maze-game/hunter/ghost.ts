import { type Direction, includes } from '../direction.ts';
import { distance } from '../distance.ts';
import { drawBetween } from '../random.ts';
import type { Game, Ghost, Pursuit, Target } from '../state.ts';
import { aimAtTile, drawExit, FAR, forwardExits, nearestByManhattan, nearestByPath } from '../steering.ts';

const QUARTERS_PER_TILE = 4;
const MIN_MOMENTUM_QUARTERS = 10;
const MAX_MOMENTUM_QUARTERS = 20;
const PATIENCE_TILES = 10;
const MIN_TRACKING_TILES = 10;
const MAX_TRACKING_TILES = 20;

/** Reused, so that steering allocates nothing. */
const target: Target = { col: 0, row: 0 };

export function measureAfresh(pursuit: Pursuit): void {
  pursuit.momentum = 0;
  pursuit.nearest = FAR;
  pursuit.lostTiles = 0;
}

/** Greed alone would leave the ghost stuck behind a wall, so when it gets no nearer it tracks for a while. */
export function steerHunter(game: Game, ghost: Ghost): Direction {
  if (game.pursuit.trackingTiles === 0) measureProgress(game, ghost);
  return game.pursuit.trackingTiles > 0 ? track(game, ghost) : lunge(game, ghost);
}

function measureProgress({ maze, player, pursuit, random }: Game, ghost: Ghost): void {
  const away = distance(maze, ghost.tile, player.tile);
  pursuit.lostTiles = away < pursuit.nearest ? 0 : pursuit.lostTiles + 1;
  pursuit.nearest = Math.min(pursuit.nearest, away);
  if (pursuit.lostTiles < PATIENCE_TILES) return;
  pursuit.trackingTiles = drawBetween(random, MIN_TRACKING_TILES, MAX_TRACKING_TILES);
  measureAfresh(pursuit);
}

/** The shortest path, even backwards. */
function track({ maze, player, pursuit, random }: Game, { tile }: Ghost): Direction {
  pursuit.trackingTiles--;
  return drawExit(random, nearestByPath(maze, tile, maze.exits[tile], player.tile));
}

/** Straight on while its momentum lasts, and then the exit nearest to the player by Manhattan distance. */
function lunge({ maze, player, pursuit, random }: Game, ghost: Ghost): Direction {
  const exits = forwardExits(maze, ghost);
  pursuit.momentum -= QUARTERS_PER_TILE;
  if (pursuit.momentum > 0 && includes(exits, ghost.direction)) return ghost.direction;
  pursuit.momentum = drawBetween(random, MIN_MOMENTUM_QUARTERS, MAX_MOMENTUM_QUARTERS);
  aimAtTile(maze, player.tile, target);
  return drawExit(random, nearestByManhattan(maze, ghost.tile, exits, target));
}
