import type { Point } from '../../../shared/maze-game/maze.ts';
import { ART_SIZE } from '../art/drawing.ts';
import { toCanvas, type Viewport } from './viewport.ts';

/** How many tiles an actor's box spans. */
const ACTOR_TILES = 1.75;
/** In the art's units: room for a glow, or a burst of sparks. */
const SPRITE_SIZE = 48;

interface Sprite {
  readonly pen: CanvasRenderingContext2D;
  readonly style: CSSStyleDeclaration;
  look: string;
  left: number;
  top: number;
}

/**
 * Whatever moves is a small canvas of its own, which the browser slides over the board. It is painted
 * again only when its look changes, so a frame costs a few transforms and not a screenful of pixels.
 */
export class Sprites {
  readonly #parent: HTMLElement;
  readonly #viewport: Viewport;
  readonly #scale: number;
  readonly #size: number;
  readonly #pool: Sprite[] = [];
  #shown = 0;
  #shownBefore = 0;

  constructor(parent: HTMLElement, viewport: Viewport) {
    const { tileSize, pixelRatio } = viewport;
    this.#parent = parent;
    this.#viewport = viewport;
    this.#scale = (tileSize * ACTOR_TILES) / ART_SIZE;
    this.#size = 2 * Math.ceil((this.#scale * SPRITE_SIZE) / 2);
    // Inside it, a CSS pixel is one of the screen's.
    parent.style.scale = String(1 / pixelRatio);
    parent.replaceChildren();
  }

  /**
   * Shows art centred on a point of the maze, in front of what this frame has shown so far. `look` names
   * all that `paint` depends on.
   */
  show(at: Point, look: string, paint: (pen: CanvasRenderingContext2D) => void): void {
    const sprite = (this.#pool[this.#shown] ??= this.#create());
    const { pen } = sprite;
    const half = this.#size / 2;
    if (this.#shown++ >= this.#shownBefore) pen.canvas.hidden = false;
    if (look !== sprite.look) {
      sprite.look = look;
      pen.clearRect(0, 0, this.#size, this.#size);
      pen.save();
      pen.setTransform(this.#scale, 0, 0, this.#scale, half, half);
      pen.lineCap = pen.lineJoin = 'round';
      paint(pen);
      pen.restore();
    }

    // On whole pixels, which keeps it sharp.
    const { x, y } = toCanvas(this.#viewport, at);
    const left = Math.round(x - half);
    const top = Math.round(y - half);
    if (left === sprite.left && top === sprite.top) return;
    sprite.left = left;
    sprite.top = top;
    sprite.style.transform = `translate(${left}px,${top}px)`;
  }

  /** Hides what the last frame showed and this one has not. */
  endFrame(): void {
    for (let index = this.#shown; index < this.#shownBefore; index++)
      this.#pool[index].pen.canvas.hidden = true;
    this.#shownBefore = this.#shown;
    this.#shown = 0;
  }

  #create(): Sprite {
    const canvas = this.#parent.appendChild(document.createElement('canvas'));
    canvas.width = canvas.height = this.#size;
    return {
      pen: canvas.getContext('2d') as CanvasRenderingContext2D,
      style: canvas.style,
      look: '',
      left: NaN,
      top: NaN,
    };
  }
}
