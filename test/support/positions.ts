// Sets up named positions. A square is a tile as [col, row]; shared/maze-game/mazes/main.ts shows the main maze.
import { type Direction, DIRECTION_LETTERS, type Input, LEFT } from '../../shared/maze-game/direction.ts';
import { createGame } from '../../shared/maze-game/game.ts';
import {
  centreOf,
  colOf,
  type DOT,
  type ENERGIZER,
  NO_DOT,
  rowOf,
  type Tile,
} from '../../shared/maze-game/maze.ts';
import { MAIN_MAZE } from '../../shared/maze-game/mazes/names.ts';
import { setDown } from '../../shared/maze-game/movement.ts';
import { CLASSIC, type RunStart } from '../../shared/maze-game/run.ts';
import { type Game, GHOST_NAMES, type GhostMode, type GhostName } from '../../shared/maze-game/state.ts';
import { step } from '../../shared/maze-game/step.ts';

export type Square = readonly [col: number, row: number];

export const idOf = (seed: number) => seed.toString(16).padStart(32, '0');
export const tileOf = ({ maze }: Game, [col, row]: Square) => row * maze.cols + col;
export const squareOf = ({ maze }: Game, tile: Tile): Square => [colOf(maze, tile), rowOf(maze, tile)];
export const ghostNamed = (game: Game, name: GhostName) => game.ghosts[GHOST_NAMES.indexOf(name)];

/** A game just after "Ready". */
export function startedGame(start: Partial<RunStart> = {}): Game {
  const game = createGame({ id: idOf(1), rules: CLASSIC, maze: MAIN_MAZE, ...start });
  stepUntil(game, () => game.phase === 'playing');
  return game;
}

/** Classic with the player standing in a corner, no dot under it, and every ghost kept in the house. */
export function quietGame({ level = 1, ...start }: Partial<RunStart> & { level?: number } = {}): Game {
  const game = startedGame(start);
  game.level = level;
  putPlayer(game, [26, 29]);
  for (const ghost of game.ghosts) {
    setDown(game.maze, ghost, game.maze.landmarks!.hearth, LEFT);
    ghost.place = 'released';
    ghost.releaseTicks = 1e6;
  }
  return game;
}

/** It stands on the tile's centre, with nothing to eat there, until something is pressed. */
export function putPlayer(game: Game, square: Square, direction: Direction = LEFT): void {
  setDown(game.maze, game.player, centreOf(game.maze, tileOf(game, square)), direction);
  Object.assign(game.player, { turn: null, moving: false, stallTicks: 0 });
  removeDot(game, tileOf(game, square));
}

/** It has just arrived on the tile's centre, and chooses its way on the next tick. */
export function putGhost(
  game: Game,
  name: GhostName,
  square: Square,
  direction: Direction,
  mode: GhostMode = 'chase',
) {
  const ghost = ghostNamed(game, name);
  setDown(game.maze, ghost, centreOf(game.maze, tileOf(game, square)), direction);
  if (mode === 'frightened') game.frightTicks = 360;
  return Object.assign(ghost, { mode, place: 'maze', untilCentre: 0, releaseTicks: 0 });
}

export function removeDot(game: Game, tile: Tile): void {
  if (game.dots[tile] !== NO_DOT) game.dotsLeft--;
  game.dots[tile] = NO_DOT;
}

/** Returns the events of all the ticks. */
export function stepFor(game: Game, ticks: number, input: Input = null): number {
  let events = 0;
  for (let i = 0; i < ticks; i++) events |= step(game, input);
  return events;
}

/** Returns how many ticks it took. */
export function stepUntil(game: Game, done: () => boolean, input: Input = null): number {
  for (let ticks = 0; ticks < 10_000; ticks++) {
    if (done()) return ticks;
    step(game, input);
  }
  throw new Error(`This never came true: ${done.toString()}`);
}

/** Every way that a ghost goes from a position under many ids, as letters in alphabetical order. */
export function waysTaken(setUp: (id: string) => { game: Game; name: GhostName }): string {
  const letters = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const { game, name } = setUp(idOf(seed));
    step(game, null);
    letters.add(DIRECTION_LETTERS[ghostNamed(game, name).direction]);
  }
  return [...letters].sort().join('');
}

/** A game that counts the ticks played in it and in every copy made of it. */
export function meteredGame(start: RunStart) {
  const plain = createGame(start);
  const meter = { ticks: 0 };
  const play = (game: Game) => {
    meter.ticks++;
    return plain.rules.play(game);
  };
  return { game: { ...plain, rules: { ...plain.rules, play } }, meter };
}

/** One tick, in which the player eats a dot or an energizer that is laid where it stands. */
export function eat(game: Game, dot: typeof DOT | typeof ENERGIZER): number {
  game.dots[game.player.tile] = dot;
  return step(game, null);
}
