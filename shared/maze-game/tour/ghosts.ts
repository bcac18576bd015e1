// Classic's ghosts, at the stage's speed, let out by the clock, and blind in the dark.
import * as classic from '../classic/ghosts.ts';
import { release } from '../classic/house.ts';
import type { Direction } from '../direction.ts';
import { roam } from '../movement.ts';
import type { Game, Ghost, Target } from '../state.ts';
import { aimAtTile, drawExit, forwardExits, nearestByPath } from '../steering.ts';
import { isLit } from './light.ts';
import { type Stage, stageOf } from './stages.ts';

const RELEASE_GAP_TICKS = 150;
const TUNNEL_SPEED = 40;
const FRIGHTENED_PERCENT = 66;

export function isHunting({ mode }: Ghost): boolean {
  return mode === 'chase' || mode === 'scatter';
}

export function ghostSpeed(game: Game, ghost: Ghost): number {
  return speedIn(stageOf(game.maze), game, ghost);
}

function speedIn(stage: Stage, { maze }: Game, ghost: Ghost): number {
  if (maze.terrain[ghost.tile] === 'tunnel') return TUNNEL_SPEED;
  return ghost.mode === 'frightened' ? ((stage.ghostSpeed * FRIGHTENED_PERCENT) / 100) | 0 : stage.ghostSpeed;
}

export function moveGhosts(game: Game, stage: Stage): void {
  const { ghosts, house } = game;
  house.idleTicks++;
  // Blinky never loses his temper here.
  house.elroyWaits = true;
  for (let i = 0; i < stage.ghostCount; i++) {
    const ghost = ghosts[i];
    if (ghost.place === 'waiting' && house.idleTicks >= RELEASE_GAP_TICKS) {
      release(game, ghost);
      house.idleTicks = 0;
    }
    if (ghost.place !== 'maze' || ghost.mode === 'returning') classic.moveGhost(game, ghost);
    else roam(game, ghost, speedIn(stage, game, ghost), stage.isDark ? steerInTheDark : classic.steer);
  }
}

function seesPlayer(game: Game, ghost: Ghost): boolean {
  return isHunting(ghost) && isLit(game, ghost);
}

function steerInTheDark(game: Game, ghost: Ghost): Direction {
  const { maze, player, random } = game;
  const exits = forwardExits(maze, ghost);
  return drawExit(
    random,
    seesPlayer(game, ghost) ? nearestByPath(maze, ghost.tile, exits, player.tile) : exits,
  );
}

export function ghostTarget(game: Game, ghost: Ghost): Target | null {
  const target = classic.ghostTarget(game, ghost);
  if (!target || !stageOf(game.maze).isDark || ghost.mode === 'returning') return target;
  aimAtTile(game.maze, game.player.tile, target);
  return seesPlayer(game, ghost) ? target : null;
}
