import { levelOf } from '../../../maze-game/classic/levels.ts';
import { distance } from '../../../maze-game/distance.ts';
import { ATE_DOT, ATE_ENERGIZER, CLEARED_LEVEL } from '../../../maze-game/events.ts';
import { NO_DOT } from '../../../maze-game/maze.ts';
import { fruitTile } from '../../sight.ts';
import { nearestPrey, type Taste } from './taste.ts';

const LEVEL_CLEARED = 500;
const DOT_CLEARED = 10;
/** So that an energizer is saved until there are ghosts to catch with it. */
const FRIGHT_SECOND_SPENT = -100;
const TILE_FROM_FOOD = -3;
const TILE_NEARER_FRUIT_PER_LEVEL = 2.5;
const FRUIT_LURE_TILES = 40;

/** For any rules under which lives run out. */
export const CLASSIC_TASTE: Taste = {
  horizonTicks: 150,
  death: -5000,

  bonus(future, events, { patience }) {
    if (events & CLEARED_LEVEL) return LEVEL_CLEARED;
    if (events & ATE_ENERGIZER) return patience * FRIGHT_SECOND_SPENT * levelOf(future).frightSeconds;
    return events & ATE_DOT ? DOT_CLEARED : 0;
  },

  prospects(future, weight, { food }) {
    const { maze, player, dots, level } = future;
    const hunger = dots[food] === NO_DOT ? 0 : TILE_FROM_FOOD * distance(maze, player.tile, food);
    const fruit = fruitTile(future);
    if (fruit === null) return hunger;
    const nearness = Math.max(0, FRUIT_LURE_TILES - distance(maze, player.tile, fruit));
    return hunger + weight * nearness * level * TILE_NEARER_FRUIT_PER_LEVEL;
  },

  prize: (future) => nearestPrey(future) ?? fruitTile(future),
  prizeOdds: 4,
};
