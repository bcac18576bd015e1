import { type Point, TILE } from '../../../../shared/maze-game/maze.ts';
import { toCanvas, type Viewport } from '../viewport.ts';

/** A square canvas, painted once about its centre, for a picture too large to be a sprite. */
export function addPicture(
  layer: HTMLElement,
  className: string,
  size: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { className, width: size, height: size });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.translate(size / 2, size / 2);
  paint(pen);
  return layer.appendChild(canvas);
}

/** Centres a picture on a point of the maze, with so many of the maze's units to each of its pixels. */
export function placePicture(
  picture: HTMLCanvasElement,
  viewport: Viewport,
  at: Point,
  unitsPerPixel: number,
): void {
  const { tileSize, pixelRatio } = viewport;
  const { x, y } = toCanvas(viewport, at);
  const half = picture.width / 2;
  const scale = (unitsPerPixel * tileSize) / TILE / pixelRatio;
  picture.style.transform = `translate(${x / pixelRatio - half}px,${y / pixelRatio - half}px) scale(${scale})`;
}
