import type { Direction, Input } from './direction.ts';
import type { Events } from './events.ts';
import type { Maze, Point, Tile } from './maze.ts';
import type { Random } from './random.ts';
import type { RulesName } from './run.ts';

export const TICKS_PER_SECOND = 60;

/** Actors move only while `playing`. `capture` is the freeze after a ghost is eaten. */
export type Phase = 'ready' | 'playing' | 'capture' | 'dying' | 'cleared' | 'over';

/** The length of each phase that ends by itself. */
export const PHASE_TICKS = { ready: 90, capture: 60, dying: 110, cleared: 120 } as const;

/** `x` and `y` are its centre. In the tunnel, `x` wraps at the maze's edge. */
export interface Actor extends Point {
  /** The tile that holds its centre. */
  tile: Tile;
  direction: Direction;
}

export interface Player extends Actor {
  /** The last direction pressed, taken as soon as it is possible. It outlasts lives and levels. */
  turn: Input;
  /** False against a wall, and before Hunter's first press. */
  moving: boolean;
  /** How long it still pauses to swallow. */
  stallTicks: number;
}

export const GHOST_NAMES = ['blinky', 'pinky', 'inky', 'clyde'] as const;
export type GhostName = (typeof GHOST_NAMES)[number];

export type GhostMode = 'scatter' | 'chase' | 'frightened' | 'returning';

/** A ghost goes round these in order. `released` is still inside, sitting out a random delay. */
type GhostPlace = 'waiting' | 'released' | 'leaving' | 'maze' | 'entering';

export interface Ghost extends Actor {
  readonly name: GhostName;
  mode: GhostMode;
  place: GhostPlace;
  /** Units to the next tile centre, where it chooses its way. */
  untilCentre: number;
  /** Dots counted toward its release from the house. */
  dotCount: number;
  releaseTicks: number;
  /** Which way it turns on leaving the house. */
  exitDirection: Direction;
}

/** A tile to head for. It may be a wall, or lie outside the maze. */
export interface Target {
  col: number;
  row: number;
}

/** What Classic's ghost house remembers. */
interface House {
  /** Dots eaten since a lost life, or `null` while each ghost counts its own. */
  sharedDotCount: number | null;
  /** Ticks since the last dot. */
  idleTicks: number;
  /** After a lost life, Blinky is calm until Clyde has left. */
  elroyWaits: boolean;
}

/** What Hunter's ghost remembers. */
export interface Pursuit {
  /** Quarter tiles for which it keeps its direction. */
  momentum: number;
  /** The nearest that it has been to the player along the maze, in tiles. */
  nearest: number;
  /** Tiles since then. */
  lostTiles: number;
  /** Tiles for which it still follows the shortest path. */
  trackingTiles: number;
}

/** What Rush remembers. */
export interface Rush {
  /** Every point is multiplied by it. */
  multiplier: number;
  /** Ticks alive toward the next multiplier. */
  riseTicks: number;
  /** The dots in each half. Energizers are not counted. */
  leftDots: number;
  rightDots: number;
  /** The row in which the newest trail of dots ends, beside the maze's axis. */
  gateRow: number;
}

/** What a stage of the Tour remembers. */
export interface Tour {
  /** In the dark, the radius of the lantern's light. */
  light: number;
  /** For each of the stage's gates, and then each of its rockets. */
  readonly timers: Int16Array;
}

/** One version of one rule set. Once released, its behaviour never changes. */
export interface Rules {
  readonly name: RulesName;
  /** With 0, they are not counted: whoever is caught plays on, with no Ready. */
  readonly lives: number;
  /** The game ends on this tick, in any phase: `bellAfter` a clock, or else `MAX_RUN_TICKS`. */
  readonly lastTick: number;
  /** There is no next level. */
  readonly endsWhenCleared?: true;
  /** The length of the `capture` phase. */
  readonly captureTicks: number;
  readonly ghostNames: readonly GhostName[];
  /** Whether the player may turn anywhere in a tile, rather than only at its centre. */
  readonly cornering: boolean;
  /** In units per tick. */
  playerSpeed(game: Game): number;
  /** What the ground adds to the player's speed on a tile, in a direction. */
  push?(game: Game, tile: Tile, direction: Direction): number;
  ghostSpeed(game: Game, ghost: Ghost): number;
  /** Where a ghost is heading, for display. It has no target while frightened or in the house. */
  ghostTarget(game: Game, ghost: Ghost): Target | null;
  /** Sets the actors out on a board that has just been filled. */
  startLevel(game: Game): void;
  /** Sets the actors out after a lost life. */
  startLife(game: Game): void;
  /** One tick of the `playing` phase. */
  play(game: Game): Events;
}

/** The whole state of a game. Only the engine writes to it. */
export interface Game {
  readonly rules: Rules;
  readonly maze: Maze;
  readonly random: Random;
  /** Ticks stepped so far. */
  tick: number;
  phase: Phase;
  /** Ticks spent in this phase. */
  phaseTicks: number;
  score: number;
  /** Counts the one being played, until its `dying` phase ends. */
  lives: number;
  /** From 1. In Rush, each refill is a level. In the Tour, it is the street. */
  level: number;
  /** `NO_DOT`, `DOT` or `ENERGIZER` for each tile. */
  readonly dots: Uint8Array;
  dotsLeft: number;
  readonly player: Player;
  /** In the order of `GHOST_NAMES`. Hunter has only the first. */
  readonly ghosts: readonly Ghost[];

  /** Where the scatter and chase clock stands in its cycle. */
  modeTicks: number;
  /** Ticks of fright left. */
  frightTicks: number;
  /** The chain: ghosts eaten on this energizer, or in Rush during this fright. */
  captures: number;
  /** The last ghost eaten: the one to draw as its points during `capture`. */
  captured: GhostName | null;
  /** What the last ghost or fruit was worth. */
  prizePoints: number;
  /** Ticks for which the fruit stays at its landmark; 0 when there is none. */
  fruitTicks: number;
  readonly house: House;
  readonly pursuit: Pursuit;
  readonly rush: Rush;
  readonly tour: Tour;
}
