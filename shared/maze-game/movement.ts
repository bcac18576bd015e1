import { type Direction, DOWN, includes, LEFT, opposite, RIGHT, STEP_X, STEP_Y, UP } from './direction.ts';
import { type Events, NO_EVENTS, TURNED } from './events.ts';
import { HALF_TILE, type Maze, type Point, TILE, tileAt } from './maze.ts';
import type { Actor, Game, Ghost } from './state.ts';

export function setDown(maze: Maze, actor: Actor, { x, y }: Point, direction: Direction): void {
  actor.x = x;
  actor.y = y;
  actor.tile = tileAt(maze, x, y);
  actor.direction = direction;
}

/** Moves an actor in a straight line, through the tunnel too. Minding the walls is up to the caller. */
export function slide(maze: Maze, actor: Actor, direction: Direction, units: number): void {
  // Plain multiplication can give -0, which would push V8 from integer to float arithmetic.
  const x = actor.x + Math.imul(STEP_X[direction], units);
  const width = maze.cols * TILE;
  if (x < 0) actor.x = x + width;
  else actor.x = x < width ? x : x - width;
  actor.y += Math.imul(STEP_Y[direction], units);
  actor.tile = tileAt(maze, actor.x, actor.y);
}

/** How far the centre of an actor's tile lies in a direction: negative once it is behind. */
export function unitsToCentre(actor: Actor, direction: Direction): number {
  const offset = (direction === UP || direction === DOWN ? actor.y : actor.x) % TILE;
  return direction === UP || direction === LEFT ? offset - HALF_TILE : HALF_TILE - offset;
}

/**
 * Takes the buffered turn if it is possible, then moves on. A player who turns off a tile's centre cuts
 * the corner, moving on both axes until it is back in mid-corridor.
 */
export function movePlayer(game: Game, speed: number): Events {
  const { maze, player } = game;
  const { turn } = player;
  const turns = turn !== null && (turn !== player.direction || !player.moving) && canTurn(game, turn);
  if (turns) player.direction = turn;
  else if (!player.moving) return NO_EVENTS;

  const { direction } = player;
  const open = includes(maze.exits[player.tile], direction);
  const forward = open ? speed : Math.min(speed, unitsToCentre(player, direction));
  const side = direction === UP || direction === DOWN ? RIGHT : DOWN;
  const sideways = Math.max(-speed, Math.min(speed, unitsToCentre(player, side)));
  if (sideways !== 0) slide(maze, player, side, sideways);
  slide(maze, player, direction, forward);
  player.moving = forward !== 0 || sideways !== 0;
  return turns ? TURNED : NO_EVENTS;
}

function canTurn({ rules, maze, player }: Game, turn: Direction): boolean {
  const open = includes(maze.exits[player.tile], turn);
  if (turn === opposite(player.direction)) return open || unitsToCentre(player, turn) > 0;
  return open && (rules.cornering || unitsToCentre(player, player.direction) === 0);
}

/** Moves a ghost along the corridors, asking `steer` for its way at each tile centre. */
export function roam(
  game: Game,
  ghost: Ghost,
  speed: number,
  steer: (game: Game, ghost: Ghost) => Direction,
): void {
  let units = speed;
  if (units >= ghost.untilCentre) {
    slide(game.maze, ghost, ghost.direction, ghost.untilCentre);
    units -= ghost.untilCentre;
    ghost.direction = steer(game, ghost);
    ghost.untilCentre = TILE;
  }
  slide(game.maze, ghost, ghost.direction, units);
  ghost.untilCentre -= units;
}

export function turnRound(ghost: Ghost): void {
  ghost.direction = opposite(ghost.direction);
  ghost.untilCentre = TILE - ghost.untilCentre;
}
