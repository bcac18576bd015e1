/**
 * Art is SVG path data in a box from -10 to 10, with the actor's centre at the origin. A shape is
 * filled, or stroked when it has a width.
 */
export interface Shape {
  readonly data: string;
  readonly path: Path2D;
  readonly color: string;
  readonly width: number;
}

export type Drawing = readonly Shape[];

/** The side of the box that art is drawn in. */
export const ART_SIZE = 20;

export const line = (color: string, width: number, data: string): Shape => ({
  data,
  path: new Path2D(data),
  color,
  width,
});

export const fill = (color: string, data: string): Shape => line(color, 0, data);

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export function paint(pen: CanvasRenderingContext2D, drawing: Drawing): void {
  for (const { path, color, width } of drawing) {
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
