import { sendHome } from '../classic/ghosts.ts';
import { ATE_DOT, ATE_ENERGIZER, ATE_GHOST, type Events, NO_EVENTS, REFILLED_HALF } from '../events.ts';
import { ENERGIZER, NO_DOT } from '../maze.ts';
import { enterPhase } from '../phases.ts';
import type { Game, Ghost } from '../state.ts';
import { frighten } from './fright.ts';
import { countOff } from './halves.ts';

// Before the multiplier.
const DOT_POINTS = 10;
const ENERGIZER_POINTS = 50;
const HALF_POINTS = 300;
const POINTS_PER_LINK = 100;
const MOST_PAID_LINKS = 8;

export function eatDot(game: Game): Events {
  const { dots, player } = game;
  const dot = dots[player.tile];
  if (dot === NO_DOT) return NO_EVENTS;
  dots[player.tile] = NO_DOT;
  game.dotsLeft--;
  if (dot === ENERGIZER) {
    award(game, ENERGIZER_POINTS);
    frighten(game);
    return ATE_ENERGIZER;
  }
  award(game, DOT_POINTS);
  if (!countOff(game)) return ATE_DOT;
  game.prizePoints = award(game, HALF_POINTS);
  return ATE_DOT | REFILLED_HALF;
}

export function eatGhost(game: Game, ghost: Ghost): Events {
  const links = Math.min(++game.captures, MOST_PAID_LINKS);
  game.prizePoints = award(game, POINTS_PER_LINK * links);
  game.captured = ghost.name;
  sendHome(game, ghost);
  enterPhase(game, 'capture');
  return ATE_GHOST;
}

/** Returns the points as multiplied. */
function award(game: Game, points: number): number {
  const won = points * game.rush.multiplier;
  game.score += won;
  return won;
}
