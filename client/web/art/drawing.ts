import { ORANGE } from './palette.ts';

/**
 * Art is SVG path data in a box from -10 to 10, with the actor's centre at the origin. A shape is
 * filled, or stroked when it has a width.
 */
export interface Shape {
  readonly data: string;
  readonly color: string;
  readonly width: number;
}

export type Drawing = readonly Shape[];

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The side of the box that art is drawn in. */
export const ART_SIZE = 20;
const GLOW_RADIUS = 15;

export const line = (color: string, width: number, data: string): Shape => ({
  data,
  color,
  width,
});

export const fill = (color: string, data: string): Shape => line(color, 0, data);

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const paths = new Map<string, Path2D>();

export function paint(pen: Pen, drawing: Drawing): void {
  for (const { data, color, width } of drawing) {
    const path = paths.get(data) ?? new Path2D(data);
    paths.set(data, path);
    if (width === 0) {
      pen.fillStyle = color;
      pen.fill(path);
    } else {
      pen.strokeStyle = color;
      pen.lineWidth = width;
      pen.stroke(path);
    }
  }
}

/** The warm light round a lantern or an energizer. */
export function shine(pen: Pen): void {
  const glow = pen.createRadialGradient(0, 0, 2, 0, 0, GLOW_RADIUS);
  glow.addColorStop(0, `${ORANGE}90`);
  glow.addColorStop(1, `${ORANGE}00`);
  pen.fillStyle = glow;
  pen.fillRect(-GLOW_RADIUS, -GLOW_RADIUS, 2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
}
