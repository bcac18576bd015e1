import { type Direction, type DirectionSet, first, rest } from '../../maze-game/direction.ts';
import { distance } from '../../maze-game/distance.ts';
import { neighbour, NO_DOT, type Tile } from '../../maze-game/maze.ts';
import { drawBelow, type Random } from '../../maze-game/random.ts';
import type { Game } from '../../maze-game/state.ts';
import { isRoaming } from '../sight.ts';
import type { Taste } from './tastes/taste.ts';

const WARY_TILES = 6;

// The odds of an exit, and what multiplies them.
const TOWARD_GHOST_ODDS = 1;
const PLAIN_ODDS = 16;
const ONTO_DOT = 3;
const TOWARD_FOOD = 2;

/** A quick guess at a good exit, where a plan runs out. It is random, so that plans differ. */
export function improvise(
  game: Game,
  random: Random,
  exits: DirectionSet,
  food: Tile,
  taste: Taste,
): Direction {
  let choice = first(exits);
  if (rest(exits) === 0) return choice;
  const prize = taste.prize(game);
  const lureOdds = prize === null ? TOWARD_FOOD : taste.prizeOdds;
  let total = 0;
  for (let left = exits; left !== 0; left = rest(left)) {
    const odds = oddsOf(game, first(left), prize ?? food, lureOdds);
    total += odds;
    if (drawBelow(random, total) < odds) choice = first(left);
  }
  return choice;
}

function oddsOf({ maze, player, ghosts, dots }: Game, exit: Direction, lure: Tile, lureOdds: number): number {
  const next = neighbour(maze, player.tile, exit);
  for (const ghost of ghosts) {
    if (!isRoaming(ghost)) continue;
    const away = distance(maze, ghost.tile, player.tile);
    if (away <= WARY_TILES && distance(maze, ghost.tile, next) < away) return TOWARD_GHOST_ODDS;
  }
  const odds = dots[next] === NO_DOT ? PLAIN_ODDS : PLAIN_ODDS * ONTO_DOT;
  return distance(maze, next, lure) < distance(maze, player.tile, lure) ? odds * lureOdds : odds;
}
