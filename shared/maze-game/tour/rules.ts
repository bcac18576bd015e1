import { sendHome } from '../classic/ghosts.ts';
import { seatGhost } from '../classic/house.ts';
import { frighten, runFrightClock, runModeClock } from '../classic/modes.ts';
import { bellAfter } from '../clock.ts';
import { type Direction, LEFT, opposite } from '../direction.ts';
import { ATE_DOT, ATE_ENERGIZER, ATE_GHOST, type Events, NO_EVENTS } from '../events.ts';
import { DOT, NO_DOT, type Tile } from '../maze.ts';
import { movePlayer, setDown } from '../movement.ts';
import { clearLevel, enterPhase, killPlayer } from '../phases.ts';
import { TOUR } from '../run.ts';
import { type Game, GHOST_NAMES, type Rules, TICKS_PER_SECOND } from '../state.ts';
import { OPEN, runGates, shutGate } from './gates.ts';
import { ghostSpeed, ghostTarget, moveGhosts } from './ghosts.ts';
import { burnLantern, DIMMEST } from './light.ts';
import { lightRocket, runRockets } from './rockets.ts';
import { scoreClearing, scoreGhost, takeDot } from './scoring.ts';
import { type Stage, stageOf } from './stages.ts';

const STAGE_SECONDS = 120;
const CAPTURE_TICKS = 30;
const DOT_STALL_TICKS = 1;
const FRIGHT_BOOST = 8;
const WITH_CURRENT = 48;
const AGAINST_CURRENT = -30;

export const TOUR_RULES: Rules = {
  name: TOUR,
  lives: 3,
  ghostNames: GHOST_NAMES,
  cornering: true,
  lastTick: bellAfter(STAGE_SECONDS),
  endsWhenCleared: true,
  captureTicks: CAPTURE_TICKS,
  playerSpeed: (game) => speedOnLand(game, stageOf(game.maze)),
  push: (game, tile, direction) => pushOfCurrent(stageOf(game.maze), tile, direction),
  ghostSpeed,
  ghostTarget,
  startLevel,
  startLife,
  play,
};

function startLevel(game: Game): void {
  game.level = stageOf(game.maze).street;
  startLife(game);
}

/** Broken gates stay broken. A rocket that was alight fizzles out. */
function startLife(game: Game): void {
  const { maze, player, ghosts, tour } = game;
  setDown(maze, player, maze.landmarks!.start, LEFT);
  player.moving = true;
  player.stallTicks = 0;
  for (let i = 0; i < ghosts.length; i++) seatGhost(game, ghosts[i]);
  for (let i = 0; i < tour.timers.length; i++) tour.timers[i] = Math.min(tour.timers[i], OPEN);
  tour.light = DIMMEST;
  game.modeTicks = 0;
  game.frightTicks = 0;
  game.house.idleTicks = 0;
}

/** In Classic's order. The gates and rockets act before the last meeting, so they can save the player. */
function play(game: Game): Events {
  let events = game.phaseTicks === 1 ? meetGhost(game) : NO_EVENTS;
  if (events !== NO_EVENTS) return events;

  const stage = stageOf(game.maze);
  events = walk(game, stage) | eat(game, stage);
  events |= runRockets(game, stage);
  if (game.dotsLeft === 0) {
    scoreClearing(game);
    return events | clearLevel(game);
  }
  events |= meetGhost(game);
  if (game.phase !== 'playing') return events;

  burnLantern(game, (events & ATE_DOT) !== 0);
  moveGhosts(game, stage);
  events |= runGates(game, stage);
  events |= meetGhost(game);
  runModeClock(game);
  runFrightClock(game);
  return events;
}

function speedOnLand({ frightTicks }: Game, { playerSpeed }: Stage): number {
  return frightTicks > 0 ? playerSpeed + FRIGHT_BOOST : playerSpeed;
}

/** Ghosts float, so only the player feels the water. */
function pushOfCurrent({ currents }: Stage, tile: Tile, direction: Direction): number {
  if (currents[tile] === direction) return WITH_CURRENT;
  return currents[tile] === opposite(direction) ? AGAINST_CURRENT : 0;
}

function walk(game: Game, stage: Stage): Events {
  const { player } = game;
  if (player.stallTicks > 0) {
    player.stallTicks--;
    return NO_EVENTS;
  }
  const from = player.tile;
  const events = movePlayer(game, speedOnLand(game, stage) + pushOfCurrent(stage, from, player.direction));
  return player.tile === from ? events : events | shutGate(game, stage, from);
}

function eat(game: Game, stage: Stage): Events {
  const { player } = game;
  const dot = game.dots[player.tile];
  if (dot === NO_DOT) return NO_EVENTS;
  if (dot !== DOT && stage.rockets.length > 0) return lightRocket(game, stage, player.tile);
  takeDot(game, player.tile);
  player.stallTicks = DOT_STALL_TICKS;
  if (dot === DOT) return ATE_DOT;
  frighten(game);
  game.frightTicks = stage.frightSeconds * TICKS_PER_SECOND;
  return ATE_ENERGIZER;
}

function meetGhost(game: Game): Events {
  for (let i = 0; i < game.ghosts.length; i++) {
    const ghost = game.ghosts[i];
    if (ghost.tile !== game.player.tile || ghost.mode === 'returning') continue;
    if (ghost.mode !== 'frightened') return killPlayer(game);
    scoreGhost(game, ghost);
    sendHome(game, ghost);
    enterPhase(game, 'capture');
    return ATE_GHOST;
  }
  return NO_EVENTS;
}
