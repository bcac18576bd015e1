import type { Point } from '../../../shared/maze-game/maze.ts';
import { ART_SIZE } from './art/drawing.ts';
import { GROUND } from './art/palette.ts';
import type { Skin } from './art/skin.ts';
import { toCanvas, type Viewport } from './viewport.ts';

/** How many tiles an actor's box spans. */
const ACTOR_TILES = 1.7;

/** Everything that drawing one frame needs, besides the game. */
export interface Stage {
  readonly pen: CanvasRenderingContext2D;
  readonly viewport: Viewport;
  skin: Skin;
  /** The player asked for reduced motion: things may fade, but not squash, pulse or fly. */
  calm: boolean;
  /** How far, from 0 to 1, this frame lies between the last two ticks. */
  blend: number;
}

export function createStage(pen: CanvasRenderingContext2D, viewport: Viewport, skin: Skin): Stage {
  pen.lineCap = pen.lineJoin = 'round';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.font = '900 11px ui-rounded, Roboto, system-ui, sans-serif';
  return { pen, viewport, skin, calm: false, blend: 1 };
}

/** Puts the origin of the art's box on a point of the maze, upright however the maze is turned. */
export function moveTo({ pen, viewport }: Stage, point: Point): void {
  const { x, y } = toCanvas(viewport, point);
  const scale = (viewport.tileSize * ACTOR_TILES) / ART_SIZE;
  pen.setTransform(scale, 0, 0, scale, x, y);
}

/** Outlined text, centred above the origin by `height`. */
export function write({ pen }: Stage, text: string, color: string, height: number): void {
  pen.strokeStyle = GROUND;
  pen.lineWidth = 3.5;
  pen.strokeText(text, 0, -height);
  pen.fillStyle = color;
  pen.fillText(text, 0, -height);
}
