import type { Point } from '../../../shared/maze-game/maze.ts';
import type { Skin } from '../art/skin.ts';
import type { Scene } from './scene.ts';
import type { Sprites } from './sprites.ts';
import type { Viewport } from './viewport.ts';

/** Everything that drawing one frame needs, besides the game. */
export interface Stage {
  readonly sprites: Sprites;
  readonly viewport: Viewport;
  readonly skin: Skin;
  /** The player asked for reduced motion: things may fade, but not squash, pulse or fly. */
  readonly calm: boolean;
  /** How far, from 0 to 1, this frame lies between the last two ticks. */
  readonly blend: number;
  readonly scenery?: Scenery;
}

/** What Rush, or a street of the Tour, adds to a maze. */
export interface Scenery {
  readonly drawsEnergizers: boolean;
  /** Under the actors. */
  draw(stage: Stage, scene: Scene): void;
  /** Whether it has drawn this ghost in a way of its own. */
  drawsGhost(stage: Stage, scene: Scene, index: number, at: Point): boolean;
}

/** Scenery loads lazily. Its `layer` lies over the board, and under the actors. */
export interface SceneryModule {
  createScenery(layer: HTMLElement, viewport: Viewport): Scenery;
}
