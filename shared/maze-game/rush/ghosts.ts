// Classic's four ghosts, without Elroy and without counting dots in the house.
import { ghostTarget as classicTarget, moveGhost as moveAsInClassic } from '../classic/ghosts.ts';
import { release } from '../classic/house.ts';
import { aim, tracksPlayer } from '../classic/targets.ts';
import { type Direction, first, rest } from '../direction.ts';
import { roam } from '../movement.ts';
import type { Game, Ghost, Target } from '../state.ts';
import { aimAtTile, drawExit, forwardExits, nearestByManhattan, nearestByPath } from '../steering.ts';
import { ghostSpeed } from './pace.ts';

const RELEASE_TICKS = 150;

/** Reused, so that steering allocates nothing. */
const target: Target = { col: 0, row: 0 };

export function moveGhosts(game: Game): void {
  releaseWhenDue(game);
  for (let i = 0; i < game.ghosts.length; i++) {
    const ghost = game.ghosts[i];
    if (isAtLarge(ghost)) roam(game, ghost, ghostSpeed(game, ghost), steer);
    else moveAsInClassic(game, ghost);
  }
}

function isAtLarge({ place, mode }: Ghost): boolean {
  return place === 'maze' && mode !== 'returning';
}

/** The house lets its ghosts out one at a time. */
function releaseWhenDue(game: Game): void {
  const { ghosts, house } = game;
  for (let i = 0; i < ghosts.length; i++) {
    if (ghosts[i].place !== 'waiting') continue;
    if (++house.idleTicks < RELEASE_TICKS) return;
    house.idleTicks = 0;
    return release(game, ghosts[i]);
  }
}

function steer(game: Game, ghost: Ghost): Direction {
  const { maze, player, random } = game;
  const exits = forwardExits(maze, ghost);
  if (rest(exits) === 0) return first(exits);
  if (ghost.mode === 'frightened') return drawExit(random, exits);
  if (isTracking(game, ghost)) return drawExit(random, nearestByPath(maze, ghost.tile, exits, player.tile));
  aim(game, ghost, target);
  return drawExit(random, nearestByManhattan(maze, ghost.tile, exits, target));
}

function isTracking(game: Game, ghost: Ghost): boolean {
  return ghost.mode === 'chase' && tracksPlayer(game, ghost);
}

export function ghostTarget(game: Game, ghost: Ghost): Target | null {
  if (!isAtLarge(ghost) || ghost.mode === 'frightened') return classicTarget(game, ghost);
  const shown = { col: 0, row: 0 };
  if (isTracking(game, ghost)) aimAtTile(game.maze, game.player.tile, shown);
  else aim(game, ghost, shown);
  return shown;
}
