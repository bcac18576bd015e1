import { copyPosition } from '../../maze-game/copy.ts';
import { type Direction, opposite, without } from '../../maze-game/direction.ts';
import { ATE_GHOST, CLEARED_LEVEL, DIED, type Events } from '../../maze-game/events.ts';
import { enterPhase } from '../../maze-game/phases.ts';
import type { Random } from '../../maze-game/random.ts';
import type { Game } from '../../maze-game/state.ts';
import { step } from '../../maze-game/step.ts';
import { pressFor } from '../sight.ts';
import { improvise } from './improvise.ts';
import type { Appetite, Taste } from './tastes/taste.ts';

const DISCOUNT_PER_TICK = 0.995;

export interface Plan {
  /** The exit to take from each tile in turn, starting with the player's own. */
  exits: Direction[];
  /** Everything that happened in the futures in which it has been tried. */
  events: Events;
}

/** What the pilot thinks with. */
export interface Workbench extends Appetite {
  readonly taste: Taste;
  /** The copy that is stepped. */
  readonly future: Game;
  /** The pilot's own generator. */
  readonly random: Random;
  simulatedTicks: number;
}

/** Plays a plan in the future that `seed` gives, lengthening it as needed, and returns what it is worth. */
export function rollOut(bench: Workbench, game: Game, plan: Plan, seed: Random): number {
  const { future, taste } = bench;
  copyPosition(game, future);
  future.random.set(seed);
  let value = 0;
  let weight = 1;
  let index = -1;
  let tile = -1;
  for (let tick = 0; tick < taste.horizonTicks; tick++) {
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
    if (events & DIED) return value + weight * weight * taste.death;
    value += weight * ((future.score - score) / future.rush.multiplier + taste.bonus(future, events, bench));
    if (events & CLEARED_LEVEL) return value;
    // Nothing changes during the freeze, so no budget is spent on it.
    if (events & ATE_GHOST) enterPhase(future, 'playing');
  }
  return value + taste.prospects(future, weight, bench);
}

/** A plan may start by turning back, and after that only goes forward. */
function lengthen({ future, random, food, taste }: Workbench, { exits }: Plan): void {
  const open = future.maze.exits[future.player.tile];
  const forward = exits.length === 0 ? open : without(open, opposite(exits[exits.length - 1]));
  exits.push(improvise(future, random, forward, food, taste));
}
