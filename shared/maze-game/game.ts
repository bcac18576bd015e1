import { expansion } from '#expansion';
import { CLASSIC_RULES } from './classic/rules.ts';
import { LEFT } from './direction.ts';
import type { Maze } from './maze.ts';
import { loadMaze } from './mazes/load.ts';
import { nextLevel } from './phases.ts';
import { MODE_TABLE, modeOf, type Terms } from './play-modes.ts';
import { createRandom, type Random } from './random.ts';
import { CLASSIC, type RunStart } from './run.ts';
import type { Game, Ghost, GhostName, Rules } from './state.ts';

/** More than any stage has of gates and rockets together. */
const TOUR_TIMERS = 32;

/** Whether this release knows both the rules and the maze, and they go together. */
export function canPlay(terms: Terms): boolean {
  return modeOf(terms) !== undefined;
}

/** Throws unless `canPlay(start)`. */
export function createGame(start: RunStart): Game {
  const mode = modeOf(start);
  if (!mode) throw new RangeError(`Cannot play ${start.rules} in the maze ${start.maze}.`);
  const name = MODE_TABLE[mode].rules;
  const rules = name === CLASSIC ? CLASSIC_RULES : expansion().rules[name];
  const game = blankGame(rules, loadMaze(start.maze), createRandom(start.id));
  nextLevel(game);
  return game;
}

/** The state before the first level. Every game is made here, so all have one shape for the JIT compiler. */
export function blankGame(rules: Rules, maze: Maze, random: Random): Game {
  return {
    rules,
    maze,
    random,
    tick: 0,
    phase: 'ready',
    phaseTicks: 0,
    score: 0,
    lives: rules.lives,
    level: 0,
    dots: new Uint8Array(maze.dots.length),
    dotsLeft: 0,
    player: { x: 0, y: 0, tile: 0, direction: LEFT, turn: null, moving: false, stallTicks: 0 },
    ghosts: rules.ghostNames.map(blankGhost),
    modeTicks: 0,
    frightTicks: 0,
    captures: 0,
    captured: null,
    prizePoints: 0,
    fruitTicks: 0,
    house: { sharedDotCount: null, idleTicks: 0, elroyWaits: false },
    pursuit: { momentum: 0, nearest: 0, lostTiles: 0, trackingTiles: 0 },
    tour: { light: 0, timers: new Int16Array(TOUR_TIMERS) },
    rush: { multiplier: 1, riseTicks: 0, leftDots: 0, rightDots: 0, gateRow: 0 },
  };
}

function blankGhost(name: GhostName): Ghost {
  return {
    x: 0,
    y: 0,
    tile: 0,
    direction: LEFT,
    name,
    mode: 'chase',
    place: 'maze',
    untilCentre: 0,
    dotCount: 0,
    releaseTicks: 0,
    exitDirection: LEFT,
  };
}
