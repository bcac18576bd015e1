// The Tour's rivals. They find safe routes as Gator does, but they race the clock, and have a person's failings.
import { type Direction, first, type Input } from '../maze-game/direction.ts';
import { distance } from '../maze-game/distance.ts';
import { ENERGIZER, HALF_TILE, NO_DOT, type Tile } from '../maze-game/maze.ts';
import { roam } from '../maze-game/movement.ts';
import { createRandom, drawBelow, drawFrom, type Random } from '../maze-game/random.ts';
import type { Game, Ghost } from '../maze-game/state.ts';
import { forwardExits, nearestByPath } from '../maze-game/steering.ts';
import { stageOf } from '../maze-game/tour/stages.ts';
import { createSurvey, routeTo, type Survey, updateSurvey } from './gator/survey.ts';
import type { Activity, Pilot } from './pilot.ts';
import { exitToward, isEdible, isRoaming, remainingPath } from './sight.ts';

export interface Skill {
  /** It sees the ghosts as they were this long ago, and has to guess where they have got to. */
  reactionTicks: number;
  /** How much of its time it spends in lapses, in which it forgets the dots and drifts. */
  lapsePercent: number;
}

/** The same in every game, and nothing to do with the run's id. */
const SEED = '21fa1';
const LAPSE_TICKS = 60;
const ROOM_TICKS = 36;
const PREY_TILES = 12;
const PILL_TILES = 5;

interface Mind {
  readonly skill: Skill;
  readonly random: Random;
  readonly survey: Survey;
  /** The ghosts on each of the last few ticks, oldest first. */
  sightings: Ghost[][];
  /** Where it is drifting to, in a lapse. */
  whim: Tile | null;
  activity: Activity;
  route: Tile[];
}

/** Each stage's rival is quicker and steadier than the last. */
export function rivalSkill(stage: number): Skill {
  return { reactionTicks: 26 - stage, lapsePercent: 60 - 3 * stage };
}

/** Without a `skill`, it has that of the stage in which it finds itself. */
export function createRival(skill?: Skill): Pilot {
  let mind: Mind | undefined;
  return {
    steer: (game) => steer(game, (mind ??= createMind(game, skill ?? rivalSkill(stageOf(game.maze).number)))),
    intent({ player }) {
      const { activity = 'eating dots', route = [] } = mind ?? {};
      return { activity, path: remainingPath(route, player.tile) };
    },
  };
}

function createMind({ maze }: Game, skill: Skill): Mind {
  const [random, survey] = [createRandom(SEED), createSurvey(maze)];
  return { skill, random, survey, sightings: [], whim: null, activity: 'eating dots', route: [] };
}

function steer(game: Game, mind: Mind): Input {
  const { maze, player, phase, tick } = game;
  const { skill, random } = mind;
  if (phase !== 'playing') {
    mind.sightings = [];
    return null;
  }
  mind.sightings = [
    ...mind.sightings.slice(-skill.reactionTicks),
    game.ghosts.map((ghost) => ({ ...ghost })),
  ];
  if (tick % LAPSE_TICKS === 0)
    mind.whim = drawBelow(random, 100) < skill.lapsePercent ? drawFrom(random, maze.walkable) : null;

  if (mind.route[0] !== player.tile || !player.moving) {
    const ghosts = mind.sightings[0].map((ghost) => imagine(game, ghost, mind.sightings.length - 1));
    think({ ...game, ghosts }, mind);
  }
  return mind.route.length < 2 ? null : exitToward(maze, player.tile, mind.route[1]);
}

/** Where a ghost would be after some ticks, had it made straight for the player. */
function imagine(game: Game, seen: Ghost, ticks: number): Ghost {
  if (!isRoaming(seen)) return seen;
  const ghost = { ...seen };
  for (let units = ticks * game.rules.ghostSpeed(game, seen); units > 0; units -= HALF_TILE)
    roam(game, ghost, Math.min(units, HALF_TILE), towardPlayer);
  return ghost;
}

function towardPlayer({ maze, player }: Game, ghost: Ghost): Direction {
  return first(nearestByPath(maze, ghost.tile, forwardExits(maze, ghost), player.tile));
}

function think(game: Game, mind: Mind): void {
  updateSurvey(game, mind.survey, false);
  const [activity, goal] = chooseGoal(game, mind);
  mind.activity = activity;
  mind.route = routeTo(mind.survey, goal ?? game.player.tile);
}

function chooseGoal(
  { maze, player, ghosts, dots }: Game,
  { survey, whim }: Mind,
): [Activity, Tile | undefined] {
  const { safeTiles, refuge, arrival, threat } = survey;
  const away = (tile: Tile): number => distance(maze, player.tile, tile);
  const reachable = safeTiles.slice(1);
  const roomy = reachable.filter((tile) => refuge[tile] - arrival[tile] >= ROOM_TICKS);
  const toward = (target: Tile): Tile | undefined => least(roomy, (tile) => distance(maze, tile, target));

  const pill = reachable.find((tile) => dots[tile] === ENERGIZER && away(tile) <= PILL_TILES);
  const isPressed = ghosts.some((ghost) => isRoaming(ghost) && away(ghost.tile) <= PILL_TILES);
  if (pill !== undefined && isPressed) return ['going for the pill', pill];
  if (roomy.length === 0) return ['fleeing', least(reachable, (tile) => -threat[tile])];
  if (whim !== null) return ['wandering', toward(whim)];

  const prey = least(ghosts.filter(isEdible), (ghost) => away(ghost.tile));
  if (prey && away(prey.tile) <= PREY_TILES) return ['hunting a ghost', toward(prey.tile)];
  const isFood = (tile: Tile): boolean => dots[tile] !== NO_DOT;
  return ['eating dots', roomy.find(isFood) ?? toward(least(maze.walkable.filter(isFood), away)!)];
}

/** The first item of the lowest cost. */
function least<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}
