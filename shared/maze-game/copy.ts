import { blankGame } from './game.ts';
import type { Game, Ghost, Player } from './state.ts';

/** An independent game that plays on exactly as this one would. */
export function cloneGame(game: Game): Game {
  const clone = blankGame(game.rules, game.maze, game.random.slice());
  copyPosition(game, clone);
  return clone;
}

/**
 * Makes `to` the same as `from` in all but its generator, which is how a pilot tries a future without
 * learning the real one. Both have the same rules and maze. Fields are named one by one because a
 * search copies many thousands of times a second, and this way allocates nothing.
 */
export function copyPosition(from: Game, to: Game): void {
  to.tick = from.tick;
  to.phase = from.phase;
  to.phaseTicks = from.phaseTicks;
  to.score = from.score;
  to.lives = from.lives;
  to.level = from.level;
  to.dots.set(from.dots);
  to.dotsLeft = from.dotsLeft;
  copyPlayer(from.player, to.player);
  for (let i = 0; i < from.ghosts.length; i++) copyGhost(from.ghosts[i], to.ghosts[i]);
  to.modeTicks = from.modeTicks;
  to.frightTicks = from.frightTicks;
  to.captures = from.captures;
  to.captured = from.captured;
  to.prizePoints = from.prizePoints;
  to.fruitTicks = from.fruitTicks;
  to.house.sharedDotCount = from.house.sharedDotCount;
  to.house.idleTicks = from.house.idleTicks;
  to.house.elroyWaits = from.house.elroyWaits;
  to.pursuit.momentum = from.pursuit.momentum;
  to.pursuit.nearest = from.pursuit.nearest;
  to.pursuit.lostTiles = from.pursuit.lostTiles;
  to.pursuit.trackingTiles = from.pursuit.trackingTiles;
  to.tour.light = from.tour.light;
  to.tour.timers.set(from.tour.timers);
  to.rush.multiplier = from.rush.multiplier;
  to.rush.riseTicks = from.rush.riseTicks;
  to.rush.leftDots = from.rush.leftDots;
  to.rush.rightDots = from.rush.rightDots;
  to.rush.gateRow = from.rush.gateRow;
}

function copyPlayer(from: Player, to: Player): void {
  to.x = from.x;
  to.y = from.y;
  to.tile = from.tile;
  to.direction = from.direction;
  to.turn = from.turn;
  to.moving = from.moving;
  to.stallTicks = from.stallTicks;
}

function copyGhost(from: Ghost, to: Ghost): void {
  to.x = from.x;
  to.y = from.y;
  to.tile = from.tile;
  to.direction = from.direction;
  to.mode = from.mode;
  to.place = from.place;
  to.untilCentre = from.untilCentre;
  to.dotCount = from.dotCount;
  to.releaseTicks = from.releaseTicks;
  to.exitDirection = from.exitDirection;
}
