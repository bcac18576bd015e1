import { porchTile } from './classic/house.ts';
import { aim, tracksPlayer } from './classic/targets.ts';
import { HUNTER } from './run.ts';
import type { Game, Ghost } from './state.ts';
import { aimAtTile, type Target } from './steering.ts';

/** Where a ghost is heading, for display. It has no target while frightened or in the house. */
export function ghostTarget(game: Game, ghost: Ghost): Target | null {
  if (ghost.place !== 'maze' || ghost.mode === 'frightened') return null;
  const { maze, player, rules } = game;
  const target = { col: 0, row: 0 };
  if (ghost.mode === 'returning') aimAtTile(maze, porchTile(maze, ghost), target);
  else if (rules.name === HUNTER || tracksPlayer(game, ghost)) aimAtTile(maze, player.tile, target);
  else aim(game, ghost, target);
  return target;
}
