import type { Point } from '../../../shared/maze-game/maze.ts';
import { ART_SIZE, type Pen } from '../art/drawing.ts';
import { toCanvas, type Viewport } from './viewport.ts';

/** How many tiles an actor's box spans. */
const ACTOR_TILES = 1.75;
/** In the art's units: room for a glow. */
const SPRITE_SIZE = 30;

type Paint = (pen: Pen) => void;

/** The name says all that the painting depends on, but for the skin. Each is kept, so there must be few. */
export type Look = [name: string, paint: Paint];

/** How a look is shown in one frame. `size` is in the art's units, for a look that needs more room. */
interface Manner {
  size?: number;
  opacity?: number;
  stretchX?: number;
  stretchY?: number;
}

/**
 * Whatever moves is stamped on one canvas over the board, from a bitmap that is painted once for each look.
 * A canvas for each actor would cost more: the browser restyles each that moves, and uploads each that changes.
 */
export class Sprites {
  readonly #pen: CanvasRenderingContext2D;
  readonly #viewport: Viewport;
  readonly #scale: number;
  readonly #bitmaps = new Map<string, ImageBitmap>();
  /** Where each look is painted. Taking its bitmap leaves it blank. */
  readonly #easel = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

  constructor(pen: CanvasRenderingContext2D, viewport: Viewport) {
    this.#pen = pen;
    this.#viewport = viewport;
    this.#scale = (viewport.tileSize * ACTOR_TILES) / ART_SIZE;
  }

  beginFrame(): void {
    this.#pen.clearRect(0, 0, this.#viewport.width, this.#viewport.height);
  }

  /** Shows a look centred on a point of the maze, in front of what this frame has shown so far. */
  show(at: Point, look: Look, manner: Manner = {}): void {
    const { size = SPRITE_SIZE, opacity = 1, stretchX = 1, stretchY = 1 } = manner;
    const half = this.#halfOf(size);
    const bitmap = this.#bitmaps.get(look[0]) ?? this.#createBitmap(look, half);
    const pen = this.#pen;
    const { x, y } = toCanvas(this.#viewport, at);
    const reachX = half * stretchX;
    const reachY = half * stretchY;
    if (opacity < 1) pen.globalAlpha = opacity;
    // On whole pixels, which keeps it sharp.
    pen.drawImage(bitmap, Math.round(x) - reachX, Math.round(y) - reachY, 2 * reachX, 2 * reachY);
    if (opacity < 1) pen.globalAlpha = 1;
  }

  /** The same for art that differs in every frame, and is not worth keeping. */
  sketch(at: Point, paint: Paint): void {
    const { x, y } = toCanvas(this.#viewport, at);
    this.#paintAt(this.#pen, Math.round(x), Math.round(y), paint);
  }

  /** Paints the first of these that has no bitmap yet. That takes as long as several frames' stamping. */
  prepareOne(looks: readonly Look[]): void {
    const look = looks.find(([name]) => !this.#bitmaps.has(name));
    if (look) this.#createBitmap(look, this.#halfOf(SPRITE_SIZE));
  }

  forgetLooks(): void {
    this.#bitmaps.clear();
  }

  #halfOf(size: number): number {
    return Math.ceil((this.#scale * size) / 2);
  }

  #createBitmap([name, paint]: Look, half: number): ImageBitmap {
    const { canvas } = this.#easel;
    if (canvas.width !== 2 * half) canvas.width = canvas.height = 2 * half;
    this.#paintAt(this.#easel, half, half, paint);
    const bitmap = canvas.transferToImageBitmap();
    this.#bitmaps.set(name, bitmap);
    return bitmap;
  }

  #paintAt(pen: Pen, x: number, y: number, paint: Paint): void {
    pen.save();
    pen.setTransform(this.#scale, 0, 0, this.#scale, x, y);
    pen.lineCap = pen.lineJoin = 'round';
    paint(pen);
    pen.restore();
  }
}
