import type { Direction } from '../../maze-game/direction.ts';
import { DIED, NO_EVENTS } from '../../maze-game/events.ts';
import { drawBelow, type Random } from '../../maze-game/random.ts';
import type { Game } from '../../maze-game/state.ts';
import { type Plan, rollOut, type Workbench } from './rollout.ts';

/** The most simulated ticks that one search may take. There is at most one search per game tick. */
const BUDGET_TICKS = 2000;

/** The pilot cannot know how the ghosts will break ties, so it judges each plan in several futures. */
const FUTURES = 3;
const FRESH_START_PERCENT = 40;

/**
 * Hill climbing. Each rival keeps the start of the best plan so far and improvises the rest. Both
 * are played in the same futures, and the rival takes over if it is worth more.
 */
export function improvePlan(bench: Workbench, game: Game, exits: Direction[]): Plan {
  const lastStart = bench.simulatedTicks + BUDGET_TICKS - FUTURES * bench.taste.horizonTicks;
  const seeds = Array.from({ length: FUTURES }, () => drawSeed(bench.random));
  let best: Plan = { exits, events: NO_EVENTS };
  let values = seeds.map((seed) => rollOut(bench, game, best, seed));

  while (bench.simulatedTicks <= lastStart) {
    const fresh = drawBelow(bench.random, 100) < FRESH_START_PERCENT;
    const kept = fresh ? 0 : drawBelow(bench.random, best.exits.length);
    const rival = { exits: best.exits.slice(0, kept), events: NO_EVENTS };
    // A rival that falls behind is dropped at once, unless it could still win where the best plan dies.
    const hopeless = best.events & DIED ? Math.min(...values) - Math.max(...values) : 0;
    const rivalValues: number[] = [];
    let lead = 0;
    for (const [future, seed] of seeds.entries()) {
      rivalValues.push(rollOut(bench, game, rival, seed));
      lead += rivalValues[future] - values[future];
      if (lead <= hopeless) break;
    }
    if (lead <= 0) continue;
    best = rival;
    values = rivalValues;
  }
  return best;
}

function drawSeed(random: Random): Random {
  return random.map(() => drawBelow(random, 1 << 24));
}
