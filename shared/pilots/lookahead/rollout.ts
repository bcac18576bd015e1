import { levelOf } from '../../maze-game/classic/levels.ts';
import { copyPosition } from '../../maze-game/copy.ts';
import { type Direction, opposite, without } from '../../maze-game/direction.ts';
import { distance } from '../../maze-game/distance.ts';
import {
  ATE_DOT,
  ATE_ENERGIZER,
  ATE_GHOST,
  CLEARED_LEVEL,
  DIED,
  type Events,
} from '../../maze-game/events.ts';
import { NO_DOT, type Tile } from '../../maze-game/maze.ts';
import { enterPhase } from '../../maze-game/phases.ts';
import type { Random } from '../../maze-game/random.ts';
import type { Game } from '../../maze-game/state.ts';
import { step } from '../../maze-game/step.ts';
import { fruitTile, pressFor } from '../sight.ts';
import { improvise } from './improvise.ts';

export const HORIZON_TICKS = 150;
const DISCOUNT_PER_TICK = 0.995;

// What a future is worth beside its score, in points.
const DEATH = -5000;
const LEVEL_CLEARED = 500;
const DOT_CLEARED = 10;
/** So that an energizer is saved until there are ghosts to catch with it. */
const FRIGHT_SECOND_SPENT = -100;
const TILE_FROM_FOOD = -3;
const TILE_NEARER_FRUIT_PER_LEVEL = 2.5;
const FRUIT_LURE_TILES = 40;

export interface Plan {
  /** The exit to take from each tile in turn, starting with the player's own. */
  exits: Direction[];
  /** Everything that happened in the futures in which it has been tried. */
  events: Events;
}

/** What the pilot thinks with. */
export interface Workbench {
  /** The copy that is stepped. */
  readonly future: Game;
  /** The pilot's own generator. */
  readonly random: Random;
  /** The nearest dot. It draws the player on when none lies within the horizon. */
  food: Tile;
  /** From 1 just after a meal, down to 0. As it runs out, energizers are no longer worth saving. */
  patience: number;
  simulatedTicks: number;
}

/** Plays a plan in the future that `seed` gives, lengthening it as needed, and returns what it is worth. */
export function rollOut(bench: Workbench, game: Game, plan: Plan, seed: Random): number {
  const { future } = bench;
  copyPosition(game, future);
  future.random.set(seed);
  let value = 0;
  let weight = 1;
  let index = -1;
  let tile = -1;
  for (let tick = 0; tick < HORIZON_TICKS; tick++) {
    if (future.player.tile !== tile) {
      tile = future.player.tile;
      if (++index === plan.exits.length) lengthen(bench, plan);
    }
    const { score } = future;
    const events = step(future, pressFor(future, plan.exits[index]));
    bench.simulatedTicks++;
    plan.events |= events;
    weight *= DISCOUNT_PER_TICK;
    // A distant death is discounted twice, as there is time to think of something better.
    if (events & DIED) return value + weight * weight * DEATH;
    value += weight * (future.score - score + bonusFor(bench, events));
    if (events & CLEARED_LEVEL) return value;
    // Nothing changes during the freeze, so no budget is spent on it.
    if (events & ATE_GHOST) enterPhase(future, 'playing');
  }
  return value + prospects(future, bench.food, weight);
}

/** A plan may start by turning back, and after that only goes forward. */
function lengthen({ future, random, food }: Workbench, { exits }: Plan): void {
  const open = future.maze.exits[future.player.tile];
  const forward = exits.length === 0 ? open : without(open, opposite(exits[exits.length - 1]));
  exits.push(improvise(future, random, forward, food));
}

function bonusFor({ future, patience }: Workbench, events: Events): number {
  if (events & CLEARED_LEVEL) return LEVEL_CLEARED;
  if (events & ATE_ENERGIZER) return patience * FRIGHT_SECOND_SPENT * levelOf(future).frightSeconds;
  return events & ATE_DOT ? DOT_CLEARED : 0;
}

/** What lies beyond the horizon. */
function prospects(future: Game, food: Tile, weight: number): number {
  const { maze, player, dots, level } = future;
  const hunger = dots[food] === NO_DOT ? 0 : TILE_FROM_FOOD * distance(maze, player.tile, food);
  const fruit = fruitTile(future);
  if (fruit === null) return hunger;
  const nearness = Math.max(0, FRUIT_LURE_TILES - distance(maze, player.tile, fruit));
  return hunger + weight * nearness * level * TILE_NEARER_FRUIT_PER_LEVEL;
}
