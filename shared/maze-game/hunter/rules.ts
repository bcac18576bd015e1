import { first, RIGHT } from '../direction.ts';
import { distance } from '../distance.ts';
import { ATE_DOT, type Events, NO_EVENTS } from '../events.ts';
import { centreOf, colOf, HALF_TILE, NO_DOT, rowOf } from '../maze.ts';
import { movePlayer, roam, setDown } from '../movement.ts';
import { clearLevel, killPlayer } from '../phases.ts';
import { drawFrom } from '../random.ts';
import { HUNTER, MAX_RUN_TICKS } from '../run.ts';
import { type Game, PHASE_TICKS, type Rules } from '../state.ts';
import { measureAfresh, steerHunter } from './ghost.ts';

const PLAYER_SPEED = 80;
const FIRST_GHOST_SPEED = 72;
const GHOST_SPEED_PER_BOARD = 4;
const MIN_START_DISTANCE = 12;
const DOT_POINTS = 10;

export const HUNTER_RULES: Rules = {
  name: HUNTER,
  lives: 1,
  lastTick: MAX_RUN_TICKS,
  captureTicks: PHASE_TICKS.capture,
  ghostNames: ['blinky'],
  cornering: false,
  playerSpeed: () => PLAYER_SPEED,
  ghostSpeed,
  ghostTarget: ({ maze, player }) => ({ col: colOf(maze, player.tile), row: rowOf(maze, player.tile) }),
  startLevel,
  startLife,
  play,
};

/** A board refills around the actors, who stay where they are. */
function startLevel(game: Game): void {
  if (game.level === 1) startLife(game);
}

function startLife({ maze, player, ghosts, pursuit, random }: Game): void {
  let playerTile, ghostTile;
  do {
    playerTile = drawFrom(random, maze.walkable);
    ghostTile = drawFrom(random, maze.walkable);
  } while (distance(maze, ghostTile, playerTile) < MIN_START_DISTANCE);
  setDown(maze, player, centreOf(maze, playerTile), RIGHT);
  setDown(maze, ghosts[0], centreOf(maze, ghostTile), first(maze.exits[ghostTile]));
  measureAfresh(pursuit);
}

/** Never over half a tile a tick, at which it could skip the player's tile. */
function ghostSpeed({ level }: Game): number {
  return Math.min(HALF_TILE, FIRST_GHOST_SPEED + GHOST_SPEED_PER_BOARD * (level - 1));
}

function play(game: Game): Events {
  const { player } = game;
  const ghost = game.ghosts[0];
  const events = movePlayer(game, PLAYER_SPEED) | eatDot(game);
  if (ghost.tile !== player.tile) roam(game, ghost, ghostSpeed(game), steerHunter);
  if (ghost.tile === player.tile) return events | killPlayer(game);
  return game.dotsLeft === 0 ? events | clearLevel(game) : events;
}

function eatDot(game: Game): Events {
  if (game.dots[game.player.tile] === NO_DOT) return NO_EVENTS;
  game.dots[game.player.tile] = NO_DOT;
  game.dotsLeft--;
  game.score += DOT_POINTS;
  return ATE_DOT;
}
