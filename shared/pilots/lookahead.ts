import { distance } from '../maze-game/distance.ts';
import { ATE_DOT, ATE_ENERGIZER, ATE_FRUIT, ATE_GHOST, DIED, NO_EVENTS } from '../maze-game/events.ts';
import { blankGame } from '../maze-game/game.ts';
import { neighbour, type Tile } from '../maze-game/maze.ts';
import { createRandom } from '../maze-game/random.ts';
import type { Game } from '../maze-game/state.ts';
import type { Plan, Workbench } from './lookahead/rollout.ts';
import { improvePlan } from './lookahead/search.ts';
import type { Activity, Pilot } from './pilot.ts';
import { isRoaming, pressFor, remainingPath } from './sight.ts';

/** The same in every game, and nothing to do with the run's id. */
const SEED = '100ca4ead';
const CLOSE_TILES = 4;

/** It improves its plan on entering each tile, and on every tick for as long as the plan may be fatal. */
export function createLookahead(): Pilot {
  let bench: Workbench | undefined;
  let plan: Plan = { exits: [], events: NO_EVENTS };
  let from: Tile | null = null;

  return {
    steer(game) {
      if (game.phase === 'ready') from = null;
      if (game.phase !== 'playing') return null;
      const { maze, player } = game;
      if (player.tile !== from || plan.events & DIED) {
        bench ??= createWorkbench(game);
        const onCourse = from !== null && neighbour(maze, from, plan.exits[0]) === player.tile;
        if (player.tile !== from) plan.exits = onCourse ? plan.exits.slice(1) : [];
        plan = improvePlan(bench, game, plan.exits);
        from = player.tile;
      }
      return pressFor(game, plan.exits[0]);
    },
    intent: (game) => ({
      activity: describe(game, plan),
      path: from === null ? [] : trace(game, from, plan),
    }),
  };
}

function createWorkbench({ rules, maze }: Game): Workbench {
  return {
    future: blankGame(rules, maze, createRandom(SEED)),
    random: createRandom(SEED),
    food: 0,
    simulatedTicks: 0,
  };
}

function describe({ maze, player, ghosts }: Game, { events }: Plan): Activity {
  if (events & ATE_ENERGIZER) return 'going for the pill';
  if (events & ATE_GHOST) return 'hunting a ghost';
  if (events & ATE_FRUIT) return 'going for the fruit';
  const pressed = ghosts.some(
    (ghost) => isRoaming(ghost) && distance(maze, ghost.tile, player.tile) <= CLOSE_TILES,
  );
  return events & DIED || (pressed && !(events & ATE_DOT)) ? 'fleeing' : 'eating dots';
}

function trace({ maze, player }: Game, from: Tile, { exits }: Plan): Tile[] {
  const path = [from];
  for (const exit of exits) path.push(neighbour(maze, path.at(-1)!, exit));
  return remainingPath(path, player.tile);
}
