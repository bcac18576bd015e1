import { sendHome } from '../classic/ghosts.ts';
import { seatGhost } from '../classic/house.ts';
import { runModeClock } from '../classic/modes.ts';
import { bellAfter } from '../clock.ts';
import { LEFT } from '../direction.ts';
import { type Events, NO_EVENTS } from '../events.ts';
import { movePlayer, setDown } from '../movement.ts';
import { killPlayer } from '../phases.ts';
import { RUSH } from '../run.ts';
import { type Game, GHOST_NAMES, type Rules } from '../state.ts';
import { eatDot, eatGhost } from './eating.ts';
import { endFright, runFrightClock } from './fright.ts';
import { ghostTarget, moveGhosts } from './ghosts.ts';
import { layOpening } from './halves.ts';
import { ghostSpeed, loseMultiplier, playerSpeed, raiseWhenDue } from './pace.ts';

/** After the `dying` phase, the player is back on the spot and stands for this long. */
const DAZE_TICKS = 40;

export const RUSH_RULES: Rules = {
  name: RUSH,
  lives: 0,
  lastTick: bellAfter(180),
  captureTicks: 24,
  ghostNames: GHOST_NAMES,
  cornering: true,
  playerSpeed,
  ghostSpeed,
  ghostTarget,
  startLevel,
  startLife,
  play,
};

/** Only at the start: a refill stops nobody. */
function startLevel(game: Game): void {
  const { maze, player, ghosts } = game;
  setDown(maze, player, maze.landmarks!.start, LEFT);
  player.moving = true;
  for (let i = 0; i < ghosts.length; i++) seatGhost(game, ghosts[i]);
  layOpening(game);
}

/** The player stays where it was caught, and the ghosts go home. */
function startLife(game: Game): void {
  const { player, ghosts } = game;
  player.stallTicks = DAZE_TICKS;
  for (let i = 0; i < ghosts.length; i++) {
    const { place, mode } = ghosts[i];
    if (mode !== 'returning' && (place === 'maze' || place === 'leaving')) sendHome(game, ghosts[i]);
  }
}

/** Meetings are checked after the player's move and again after the ghosts', so nobody swaps tiles unseen. */
function play(game: Game): Events {
  // Ghosts that shared the player's tile are met one after another, with a freeze after each capture.
  let events = game.phaseTicks === 1 ? meetGhost(game) : NO_EVENTS;
  if (events !== NO_EVENTS) return events;

  events = walk(game) | eatDot(game) | meetGhost(game);
  if (game.phase !== 'playing') return events;

  moveGhosts(game);
  events |= meetGhost(game);
  if (game.phase !== 'playing') return events;

  runModeClock(game);
  runFrightClock(game);
  return events | raiseWhenDue(game);
}

function walk(game: Game): Events {
  if (game.player.stallTicks === 0) return movePlayer(game, playerSpeed(game));
  game.player.stallTicks--;
  return NO_EVENTS;
}

function meetGhost(game: Game): Events {
  for (let i = 0; i < game.ghosts.length; i++) {
    const ghost = game.ghosts[i];
    if (ghost.tile !== game.player.tile || ghost.mode === 'returning') continue;
    return ghost.mode === 'frightened' ? eatGhost(game, ghost) : catchPlayer(game);
  }
  return NO_EVENTS;
}

function catchPlayer(game: Game): Events {
  loseMultiplier(game);
  endFright(game);
  return killPlayer(game);
}
