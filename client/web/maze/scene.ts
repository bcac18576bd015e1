import { ATE_ENERGIZER, ATE_FRUIT, type Events, TURNED } from '../../../shared/maze-game/events.ts';
import { type Point, TILE } from '../../../shared/maze-game/maze.ts';
import type { Actor, Game } from '../../../shared/maze-game/state.ts';

/** A game, with the little history that drawing it needs and the rules do not. */
export interface Scene {
  readonly game: Game;
  /** The player, then the ghosts. */
  readonly actors: readonly Actor[];
  /** Where each actor stood a tick ago. */
  readonly before: readonly Point[];
  /** The ticks on which these last happened. */
  turnedAt: number;
  ateFruitAt: number;
  ateEnergizerAt: number;
}

export function createScene(game: Game): Scene {
  const actors = [game.player, ...game.ghosts];
  const before = actors.map(({ x, y }) => ({ x, y }));
  return { game, actors, before, turnedAt: -Infinity, ateFruitAt: -Infinity, ateEnergizerAt: -Infinity };
}

/** Plays one tick with `step`, and remembers what the drawing needs of it. */
export function advanceScene(scene: Scene, step: () => Events): Events {
  const { game, actors, before } = scene;
  for (let index = 0; index < actors.length; index++) {
    before[index].x = actors[index].x;
    before[index].y = actors[index].y;
  }
  const events = step();
  if (events & TURNED) scene.turnedAt = game.tick;
  if (events & ATE_FRUIT) scene.ateFruitAt = game.tick;
  if (events & ATE_ENERGIZER) scene.ateEnergizerAt = game.tick;
  return events;
}

/** Where an actor is between two ticks. A wrap in the tunnel or a fresh start is not smeared. */
export function positionOf({ game, actors, before }: Scene, actorIndex: number, blend: number): Point {
  const { x, y } = actors[actorIndex];
  const width = game.maze.cols * TILE;
  const across = x - before[actorIndex].x;
  const stepX = across - width * Math.round(across / width);
  const stepY = y - before[actorIndex].y;
  const lag = Math.abs(stepX) + Math.abs(stepY) < TILE ? 1 - blend : 0;
  return { x: x - stepX * lag, y: y - stepY * lag };
}
