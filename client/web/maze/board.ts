import { centreOf, DOT, ENERGIZER, type Point, TILE } from '../../../shared/maze-game/maze.ts';
import { CREAM, GROUND, PINK, SLAB } from '../art/palette.ts';
import { toCanvas, type Viewport } from './viewport.ts';
import { wallOutlines } from './wall-outlines.ts';

// In tiles.
const CORNER_RADIUS = 0.55;
const RIM_WIDTH = 0.13;
const DOT_RADIUS = 0.14;
/** The glow is a few ever wider strokes, which cost far less than a blur. */
const GLOW_WIDTHS = [0.3, 0.46, 0.62];

/**
 * The part of the picture that seldom changes: walls and dots. It is a stencil, with the rims of the
 * walls cut out of it. Their colour, flash and ripple shine through from behind, so walls are drawn once.
 */
export class Board {
  /** Where the energizers are. They pulse, so they are drawn with the actors. */
  energizers: Point[] = [];
  readonly #pen: CanvasRenderingContext2D;
  readonly #viewport: Viewport;
  readonly #drawnDots: Uint8Array;

  constructor(pen: CanvasRenderingContext2D, viewport: Viewport) {
    this.#pen = pen;
    this.#viewport = viewport;
    this.#drawnDots = new Uint8Array(viewport.maze.dots.length);
    pen.fillStyle = GROUND;
    pen.fillRect(0, 0, viewport.width, viewport.height);
    this.#drawDoor();
    this.#drawWalls();
  }

  /** Draws or erases only the dots that differ from what is there. */
  showDots(dots: Uint8Array): void {
    const pen = this.#pen;
    const { maze, tileSize } = this.#viewport;
    this.energizers = [];
    for (const tile of maze.walkable) {
      if (dots[tile] === ENERGIZER) this.energizers.push(centreOf(maze, tile));
      if (dots[tile] === this.#drawnDots[tile]) continue;
      this.#drawnDots[tile] = dots[tile];
      const { x, y } = toCanvas(this.#viewport, centreOf(maze, tile));
      pen.fillStyle = dots[tile] === DOT ? CREAM : GROUND;
      pen.beginPath();
      pen.arc(x, y, tileSize * (dots[tile] === DOT ? DOT_RADIUS : 0.4), 0, 2 * Math.PI);
      pen.fill();
    }
  }

  #drawDoor(): void {
    const pen = this.#pen;
    const { maze, tileSize } = this.#viewport;
    pen.beginPath();
    maze.terrain.forEach((terrain, tile) => {
      if (terrain !== 'door') return;
      const { x, y } = centreOf(maze, tile);
      for (const reach of [-0.8, 0.8]) {
        const end = toCanvas(this.#viewport, { x: x + reach * TILE, y });
        pen.lineTo(end.x, end.y);
      }
    });
    pen.strokeStyle = PINK;
    pen.lineWidth = tileSize * RIM_WIDTH;
    pen.stroke();
  }

  #drawWalls(): void {
    const pen = this.#pen;
    const { maze, tileSize } = this.#viewport;
    const walls = new Path2D();
    for (const outline of wallOutlines(maze)) {
      const corners = outline.map(({ x, y }) => toCanvas(this.#viewport, { x: x * TILE, y: y * TILE }));
      traceRounded(walls, corners, tileSize * CORNER_RADIUS);
    }
    pen.fillStyle = SLAB;
    pen.fill(walls);

    pen.save();
    pen.globalCompositeOperation = 'destination-out';
    pen.lineWidth = tileSize * RIM_WIDTH;
    pen.stroke(walls);
    pen.globalAlpha = 0.07;
    for (const width of GLOW_WIDTHS) {
      pen.lineWidth = tileSize * width;
      pen.stroke(walls);
    }
    pen.restore();
  }
}

function traceRounded(path: Path2D, corners: readonly Point[], radius: number): void {
  corners.forEach((corner, index) => {
    const previous = corners.at(index - 1) ?? corner;
    const next = corners[(index + 1) % corners.length];
    const lengthTo = (other: Point): number => Math.hypot(other.x - corner.x, other.y - corner.y);
    if (index === 0) path.moveTo((previous.x + corner.x) / 2, (previous.y + corner.y) / 2);
    path.arcTo(
      corner.x,
      corner.y,
      next.x,
      next.y,
      Math.min(radius, lengthTo(previous) / 2, lengthTo(next) / 2),
    );
  });
  path.closePath();
}
