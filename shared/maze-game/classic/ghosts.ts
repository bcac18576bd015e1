import { type Direction, type DirectionSet, first, includes, opposite, rest } from '../direction.ts';
import { TILE } from '../maze.ts';
import { roam, turnRound, unitsToCentre } from '../movement.ts';
import type { Game, Ghost, Target } from '../state.ts';
import { aimAtTile, drawExit, forwardExits, nearestByManhattan, nearestByPath } from '../steering.ts';
import { enterHouse, leaveHouse, porchTile } from './house.ts';
import { levelOf } from './levels.ts';
import { aim, elroyStage, tracksPlayer } from './targets.ts';

const RETURNING_SPEED = 160;
const SPEED_PER_ELROY_STAGE = 5;

/** Reused, so that steering allocates nothing. */
const target: Target = { col: 0, row: 0 };

export function moveGhost(game: Game, ghost: Ghost): void {
  if (ghost.mode === 'returning') returnHome(game, ghost);
  else if (ghost.place === 'maze') roam(game, ghost, ghostSpeed(game, ghost), steer);
  else if (ghost.place !== 'waiting') leaveHouse(game, ghost);
}

export function ghostSpeed(game: Game, ghost: Ghost): number {
  const { speeds } = levelOf(game);
  if (game.maze.terrain[ghost.tile] === 'tunnel') return speeds.tunnel;
  if (ghost.mode === 'frightened') return speeds.frightened;
  return speeds.ghost + SPEED_PER_ELROY_STAGE * elroyStage(game, ghost);
}

export function steer(game: Game, ghost: Ghost): Direction {
  if (ghost.mode === 'returning') return drawExit(game.random, waysHome(game, ghost));
  const exits = forwardExits(game.maze, ghost);
  if (rest(exits) === 0) return first(exits);
  return drawExit(game.random, bestExits(game, ghost, exits));
}

function bestExits(game: Game, ghost: Ghost, exits: DirectionSet): DirectionSet {
  if (ghost.mode === 'frightened') return exits;
  if (tracksPlayer(game, ghost)) return nearestByPath(game.maze, ghost.tile, exits, game.player.tile);
  aim(game, ghost, target);
  return nearestByManhattan(game.maze, ghost.tile, exits, target);
}

export function ghostTarget(game: Game, ghost: Ghost): Target | null {
  if (ghost.place !== 'maze' || ghost.mode === 'frightened') return null;
  const { maze, player } = game;
  const shown = { col: 0, row: 0 };
  if (ghost.mode === 'returning') aimAtTile(maze, porchTile(maze, ghost), shown);
  else if (tracksPlayer(game, ghost)) aimAtTile(maze, player.tile, shown);
  else aim(game, ghost, shown);
  return shown;
}

/** Starts an eaten ghost on the shortest path home, even if that lies behind it. */
export function sendHome(game: Game, ghost: Ghost): void {
  ghost.mode = 'returning';
  if (ghost.place !== 'maze' || ghost.tile === porchTile(game.maze, ghost)) return;
  const ways = waysHome(game, ghost);
  // Past the centre, it must already be on a way home. Before it, it goes on unless home is behind.
  const hasChosen = ghost.untilCentre === TILE || unitsToCentre(ghost, ghost.direction) < 0;
  const astray = hasChosen ? !includes(ways, ghost.direction) : includes(ways, opposite(ghost.direction));
  if (astray) turnRound(ghost);
}

function waysHome({ maze }: Game, ghost: Ghost): DirectionSet {
  return nearestByPath(maze, ghost.tile, maze.exits[ghost.tile], porchTile(maze, ghost));
}

function returnHome(game: Game, ghost: Ghost): void {
  if (ghost.place === 'maze' && ghost.tile !== porchTile(game.maze, ghost))
    roam(game, ghost, RETURNING_SPEED, steer);
  else enterHouse(game, ghost, RETURNING_SPEED);
}
