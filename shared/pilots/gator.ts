import { type Input, opposite } from '../maze-game/direction.ts';
import { DOT, ENERGIZER, type Maze, type Tile } from '../maze-game/maze.ts';
import type { Game } from '../maze-game/state.ts';
import { closestTo, nearestFood, safest } from './gator/goals.ts';
import { createSurvey, routeTo, type Survey, updateSurvey } from './gator/survey.ts';
import { chooseActivity, readSituation, type Situation } from './gator/table.ts';
import type { Activity, Pilot } from './pilot.ts';
import { exitToward, pressFor } from './sight.ts';

/** It paces between these distances from the pill, in spots: never on it, and never 3 away. */
const PACE_NEAR = 1;
const PACE_FAR = 2.2;

interface Mind {
  readonly pillTiles: readonly Tile[];
  readonly survey: Survey;
  activity: Activity;
  route: Tile[];
}

/** Its table says what to do, on every tick. It finds a route for that whenever it enters a tile. */
export function createGator(): Pilot {
  let mind: Mind | undefined;
  return {
    steer: (game) => (game.phase === 'playing' ? steer(game, (mind ??= createMind(game.maze))) : null),
    intent: ({ player }) => ({
      activity: mind?.activity ?? 'eating dots',
      path: mind?.route.slice(mind.route.indexOf(player.tile)) ?? [],
    }),
  };
}

function createMind(maze: Maze): Mind {
  const pillTiles = maze.walkable.filter((tile) => maze.dots[tile] === ENERGIZER);
  return { pillTiles, survey: createSurvey(maze), activity: 'eating dots', route: [] };
}

function steer(game: Game, mind: Mind): Input {
  const { maze, player } = game;
  const situation = readSituation(game, mind.pillTiles);
  const activity = chooseActivity(situation);
  if (activity !== mind.activity || mind.route[0] !== player.tile || !player.moving) {
    mind.activity = activity;
    mind.route = findRoute(game, mind, situation);
  }
  if (mind.route.length < 2) return null;
  const exit = exitToward(maze, player.tile, mind.route[1]);
  if (activity !== 'waiting by the pill') return pressFor(game, exit);
  const backsOff =
    player.direction === exit ? situation.pill < PACE_NEAR : player.moving && situation.pill < PACE_FAR;
  return backsOff ? opposite(exit) : exit;
}

function findRoute(game: Game, { activity, survey }: Mind, { prey, pillTile }: Situation): Tile[] {
  const { tile } = game.player;
  if (activity === 'waiting by the pill' || activity === 'taking the pill') return [tile, pillTile!];
  updateSurvey(game, survey, activity === 'eating dots' || activity === 'hunting a ghost');
  let goal = null;
  if (activity === 'hunting a ghost') goal = closestTo(game, survey, prey!);
  else if (activity === 'going for the pill') goal = closestTo(game, survey, pillTile!);
  else if (activity === 'eating dots')
    goal = nearestFood(game, survey) ?? closestTo(game, survey, pillTile ?? game.dots.indexOf(DOT));
  goal ??= safest(game, survey);
  return routeTo(survey, goal ?? tile);
}
