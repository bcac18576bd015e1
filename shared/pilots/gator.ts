import { type Direction, type Input, opposite } from '../maze-game/direction.ts';
import { ENERGIZER, type Maze, type Tile } from '../maze-game/maze.ts';
import { RUSH } from '../maze-game/run.ts';
import type { Game } from '../maze-game/state.ts';
import { closestTo, nearestFood, safest } from './gator/goals.ts';
import { createSurvey, routeTo, type Survey, updateSurvey } from './gator/survey.ts';
import {
  BESIDE_PILL_SPOTS,
  chooseActivity,
  chooseInRush,
  readSituation,
  type Situation,
} from './gator/table.ts';
import type { Activity, Pilot } from './pilot.ts';
import { exitToward, nearestDot, pressFor, remainingPath } from './sight.ts';

/** It paces between these distances from the pill: never onto it, and never out of its reach. */
const PACE_NEAR_SPOTS = 1;
const PACE_FAR_SPOTS = 2.2;

interface Mind {
  /** Where the energizers lay when it first saw this level. */
  pills: { level: number; tiles: readonly Tile[] };
  readonly survey: Survey;
  activity: Activity;
  /** From the tile that it was in when it last looked. */
  route: Tile[];
  /** How many dots were left when it last turned away from a pill to eat one. */
  errandDotsLeft: number | null;
}

/** Its table says what to do, on every tick. It finds a route for that whenever it enters a tile. */
export function createGator(): Pilot {
  let mind: Mind | undefined;
  return {
    steer: (game) => (game.phase === 'playing' ? steer(game, (mind ??= createMind(game.maze))) : null),
    intent({ player }) {
      const { activity = 'eating dots', route = [] } = mind ?? {};
      return { activity, path: remainingPath(route, player.tile) };
    },
  };
}

function createMind(maze: Maze): Mind {
  const pills = { level: 0, tiles: [] };
  return { pills, survey: createSurvey(maze), activity: 'eating dots', route: [], errandDotsLeft: null };
}

function steer(game: Game, mind: Mind): Input {
  const { maze, player, dots, level } = game;
  if (mind.pills.level !== level)
    mind.pills = { level, tiles: maze.walkable.filter((tile) => dots[tile] === ENERGIZER) };
  const situation = readSituation(game, mind.pills.tiles);
  const activity =
    game.rules.name === RUSH
      ? chooseInRush(situation)
      : finishErrand(game, mind, situation, chooseActivity(situation));
  if (activity !== mind.activity || mind.route[0] !== player.tile || !player.moving) {
    mind.activity = activity;
    mind.route = findRoute(game, mind, situation);
  }
  if (mind.route.length < 2) return null;
  const exit = exitToward(maze, player.tile, mind.route[1]);
  return activity === 'waiting by the pill' ? pace(game, exit, situation.pill) : pressFor(game, exit);
}

/**
 * With no ghost coming, the table sends Gator from a pill to the dots, and one step later back to the
 * pill. So that it really eats, and does not just tremble there, it gets its dot before it returns.
 */
function finishErrand({ dotsLeft }: Game, mind: Mind, situation: Situation, activity: Activity): Activity {
  if (situation.ghostIsComing) mind.errandDotsLeft = null;
  else if (situation.pill < BESIDE_PILL_SPOTS) mind.errandDotsLeft = dotsLeft;
  return activity === 'going for the pill' && mind.errandDotsLeft === dotsLeft ? 'eating dots' : activity;
}

function pace({ player }: Game, toPill: Direction, pillSpots: number): Direction {
  const nearing = player.direction === toPill;
  const backsOff = nearing ? pillSpots < PACE_NEAR_SPOTS : player.moving && pillSpots < PACE_FAR_SPOTS;
  return backsOff ? opposite(toPill) : toPill;
}

function findRoute(game: Game, { activity, survey }: Mind, { prey, pillTile }: Situation): Tile[] {
  const { tile } = game.player;
  if (activity === 'waiting by the pill' || activity === 'taking the pill') return [tile, pillTile!];
  updateSurvey(game, survey, activity === 'eating dots' || activity === 'hunting a ghost');
  let goal = null;
  if (activity === 'hunting a ghost') goal = closestTo(game, survey, prey!);
  if (activity === 'going for the pill') goal = closestTo(game, survey, pillTile!);
  if (activity === 'eating dots')
    goal = nearestFood(game, survey) ?? closestTo(game, survey, nearestDot(game));
  return routeTo(survey, goal ?? safest(game, survey) ?? tile);
}
