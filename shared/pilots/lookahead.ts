import type { Input } from '../maze-game/direction.ts';
import { distance } from '../maze-game/distance.ts';
import { ATE_DOT, ATE_ENERGIZER, ATE_FRUIT, ATE_GHOST, DIED, NO_EVENTS } from '../maze-game/events.ts';
import { blankGame } from '../maze-game/game.ts';
import { neighbour, type Tile } from '../maze-game/maze.ts';
import { createRandom } from '../maze-game/random.ts';
import { RUSH } from '../maze-game/run.ts';
import type { Game } from '../maze-game/state.ts';
import type { Plan, Workbench } from './lookahead/rollout.ts';
import { improvePlan } from './lookahead/search.ts';
import { CLASSIC_TASTE } from './lookahead/tastes/classic.ts';
import { RUSH_TASTE } from './lookahead/tastes/rush.ts';
import type { Activity, Intent, Pilot } from './pilot.ts';
import { isRoaming, nearestDot, pressFor, remainingPath } from './sight.ts';

/** The same in every game, and nothing to do with the run's id. */
const SEED = '100ca4ead';
const PATIENCE_TICKS = 480;
const CLOSE_TILES = 4;

interface Mind extends Workbench {
  plan: Plan;
  /** The tile where the plan starts. */
  from: Tile;
  /** The score when it last changed, and the tick. */
  meal: { score: number; tick: number };
}

/** It improves its plan on entering each tile, and on every tick for as long as the plan may be fatal. */
export function createLookahead(): Pilot {
  let mind: Mind | undefined;
  return {
    steer: (game) => (game.phase === 'playing' ? steer(game, (mind ??= createMind(game))) : null),
    intent: (game) => readMind(game, mind ?? createMind(game)),
  };
}

function createMind({ rules, maze, player, score, tick }: Game): Mind {
  return {
    taste: rules.name === RUSH ? RUSH_TASTE : CLASSIC_TASTE,
    future: blankGame(rules, maze, createRandom(SEED)),
    random: createRandom(SEED),
    food: player.tile,
    patience: 1,
    simulatedTicks: 0,
    plan: { exits: [], events: NO_EVENTS },
    from: player.tile,
    meal: { score, tick },
  };
}

function steer(game: Game, mind: Mind): Input {
  const { maze, player, score, tick } = game;
  const { exits, events } = mind.plan;
  if (score !== mind.meal.score) mind.meal = { score, tick };
  if (player.tile !== mind.from) {
    const onCourse = neighbour(maze, mind.from, exits[0]) === player.tile;
    think(game, mind, onCourse ? exits.slice(1) : []);
  } else if (exits.length === 0 || events & DIED) think(game, mind, exits);
  return pressFor(game, mind.plan.exits[0]);
}

function think(game: Game, mind: Mind, exits: Plan['exits']): void {
  mind.food = nearestDot(game);
  mind.patience = Math.max(0, 1 - (game.tick - mind.meal.tick) / PATIENCE_TICKS);
  mind.plan = improvePlan(mind, game, exits);
  mind.from = game.player.tile;
}

function readMind(game: Game, { plan, from }: Mind): Intent {
  const path = [from];
  for (const exit of plan.exits) path.push(neighbour(game.maze, path.at(-1)!, exit));
  return { activity: describe(game, plan), path: remainingPath(path, game.player.tile) };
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
