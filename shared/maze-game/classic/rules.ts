import { LEFT } from '../direction.ts';
import { type Events, NO_EVENTS } from '../events.ts';
import { movePlayer, setDown } from '../movement.ts';
import { clearLevel, killPlayer } from '../phases.ts';
import { CLASSIC, MAX_RUN_TICKS } from '../run.ts';
import { type Game, GHOST_NAMES, PHASE_TICKS, type Rules } from '../state.ts';
import { eatDot, eatFruit, eatGhost } from './eating.ts';
import { ghostSpeed, ghostTarget, moveGhost } from './ghosts.ts';
import { seatGhost } from './house.ts';
import { levelOf } from './levels.ts';
import { runFrightClock, runModeClock } from './modes.ts';
import { releaseWhenDue } from './release.ts';

export const CLASSIC_RULES: Rules = {
  name: CLASSIC,
  lives: 3,
  lastTick: MAX_RUN_TICKS,
  captureTicks: PHASE_TICKS.capture,
  ghostNames: GHOST_NAMES,
  cornering: true,
  playerSpeed,
  ghostSpeed,
  ghostTarget,
  startLevel,
  startLife,
  play,
};

function startLevel(game: Game): void {
  setOut(game);
  game.house.sharedDotCount = null;
  game.house.elroyWaits = false;
  for (let i = 0; i < game.ghosts.length; i++) game.ghosts[i].dotCount = 0;
}

function startLife(game: Game): void {
  setOut(game);
  game.house.sharedDotCount = 0;
  game.house.elroyWaits = true;
}

function setOut(game: Game): void {
  const { maze, player } = game;
  setDown(maze, player, maze.landmarks!.start, LEFT);
  player.moving = true;
  player.stallTicks = 0;
  for (let i = 0; i < game.ghosts.length; i++) seatGhost(game, game.ghosts[i]);
  game.modeTicks = 0;
  game.frightTicks = 0;
  game.fruitTicks = 0;
  game.house.idleTicks = 0;
}

/** Meetings are checked after the player's move and again after the ghosts', so nobody swaps tiles unseen. */
function play(game: Game): Events {
  // Ghosts that shared the player's tile are met one after another, with a freeze after each capture.
  let events = game.phaseTicks === 1 ? meetGhost(game) : NO_EVENTS;
  if (events !== NO_EVENTS) return events;

  events = walk(game) | eatDot(game) | eatFruit(game);
  if (game.dotsLeft === 0) return events | clearLevel(game);
  events |= meetGhost(game);
  if (game.phase !== 'playing') return events;

  releaseWhenDue(game);
  for (let i = 0; i < game.ghosts.length; i++) moveGhost(game, game.ghosts[i]);
  events |= meetGhost(game);

  runModeClock(game);
  runFrightClock(game);
  if (game.fruitTicks > 0) game.fruitTicks--;
  return events;
}

function walk(game: Game): Events {
  if (game.player.stallTicks > 0) {
    game.player.stallTicks--;
    return NO_EVENTS;
  }
  return movePlayer(game, playerSpeed(game));
}

function playerSpeed(game: Game): number {
  const { speeds } = levelOf(game);
  return game.frightTicks > 0 ? speeds.playerInFright : speeds.player;
}

function meetGhost(game: Game): Events {
  for (let i = 0; i < game.ghosts.length; i++) {
    const ghost = game.ghosts[i];
    if (ghost.tile !== game.player.tile || ghost.mode === 'returning') continue;
    return ghost.mode === 'frightened' ? eatGhost(game, ghost) : killPlayer(game);
  }
  return NO_EVENTS;
}
