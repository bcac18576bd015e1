import type { Point } from '../../../shared/maze-game/maze.ts';
import { ART_SIZE } from './art/drawing.ts';
import { GROUND, ORANGE } from './art/palette.ts';
import type { Skin } from './art/skin.ts';
import { toCanvas, type Viewport } from './viewport.ts';

/** How many tiles an actor's box spans. */
const ACTOR_TILES = 1.75;
const GLOW_RADIUS = 15;

/** Everything that drawing one frame needs, besides the game. */
export interface Stage {
  readonly pen: CanvasRenderingContext2D;
  readonly viewport: Viewport;
  /** The warm light round a lantern or an energizer. */
  readonly glow: CanvasGradient;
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
  pen.font = '900 13px ui-rounded, Roboto, system-ui, sans-serif';
  const glow = pen.createRadialGradient(0, 0, 2, 0, 0, GLOW_RADIUS);
  glow.addColorStop(0, `${ORANGE}90`);
  glow.addColorStop(1, `${ORANGE}00`);
  return { pen, viewport, glow, skin, calm: false, blend: 1 };
}

/** Puts the origin of the art's box on a point of the maze, upright however the maze is turned. */
export function moveTo({ pen, viewport }: Stage, point: Point): void {
  const { x, y } = toCanvas(viewport, point);
  const scale = (viewport.tileSize * ACTOR_TILES) / ART_SIZE;
  pen.setTransform(scale, 0, 0, scale, x, y);
}

export function shine({ pen, glow }: Stage): void {
  pen.fillStyle = glow;
  pen.fillRect(-GLOW_RADIUS, -GLOW_RADIUS, 2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
}

/** Outlined text, centred above the origin by `height`. */
export function write({ pen }: Stage, text: string, color: string, height: number): void {
  pen.strokeStyle = GROUND;
  pen.lineWidth = 3.5;
  pen.strokeText(text, 0, -height);
  pen.fillStyle = color;
  pen.fillText(text, 0, -height);
}
