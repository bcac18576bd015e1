import { ATE_DOT, ATE_ENERGIZER, ATE_FRUIT, ATE_GHOST, type Events, NO_EVENTS, WON_LIFE } from '../events.ts';
import { DOT, NO_DOT, tileAt } from '../maze.ts';
import { enterPhase } from '../phases.ts';
import type { Game, Ghost } from '../state.ts';
import { sendHome } from './ghosts.ts';
import { FRUIT_POINTS, levelOf } from './levels.ts';
import { frighten } from './modes.ts';
import { countDot } from './release.ts';

const DOT_POINTS = 10;
const ENERGIZER_POINTS = 50;
const FIRST_GHOST_POINTS = 200;
const EXTRA_LIFE_SCORE = 10_000;

const DOT_STALL_TICKS = 1;
const ENERGIZER_STALL_TICKS = 3;

const FIRST_FRUIT_DOTS = 70;
const SECOND_FRUIT_DOTS = 170;
const FRUIT_TICKS = 570;

export function eatDot(game: Game): Events {
  const { player } = game;
  const dot = game.dots[player.tile];
  if (dot === NO_DOT) return NO_EVENTS;
  game.dots[player.tile] = NO_DOT;
  game.dotsLeft--;
  countDot(game);
  const eaten = game.maze.dotCount - game.dotsLeft;
  if (eaten === FIRST_FRUIT_DOTS || eaten === SECOND_FRUIT_DOTS) game.fruitTicks = FRUIT_TICKS;

  if (dot === DOT) {
    player.stallTicks = DOT_STALL_TICKS;
    return ATE_DOT | award(game, DOT_POINTS);
  }
  player.stallTicks = ENERGIZER_STALL_TICKS;
  frighten(game);
  return ATE_ENERGIZER | award(game, ENERGIZER_POINTS);
}

/** The fruit lies between two tiles, and is eaten from either. */
export function eatFruit(game: Game): Events {
  if (game.fruitTicks === 0) return NO_EVENTS;
  const { maze, player } = game;
  const { x, y } = maze.landmarks!.fruit;
  const rightTile = tileAt(maze, x, y);
  if (player.tile !== rightTile && player.tile !== rightTile - 1) return NO_EVENTS;
  game.fruitTicks = 0;
  game.prizePoints = FRUIT_POINTS[levelOf(game).fruit];
  return ATE_FRUIT | award(game, game.prizePoints);
}

export function eatGhost(game: Game, ghost: Ghost): Events {
  game.prizePoints = FIRST_GHOST_POINTS << game.captures++;
  game.captured = ghost.name;
  sendHome(game, ghost);
  enterPhase(game, 'capture');
  return ATE_GHOST | award(game, game.prizePoints);
}

function award(game: Game, points: number): Events {
  const before = game.score;
  game.score += points;
  if (before >= EXTRA_LIFE_SCORE || game.score < EXTRA_LIFE_SCORE) return NO_EVENTS;
  game.lives++;
  return WON_LIFE;
}
