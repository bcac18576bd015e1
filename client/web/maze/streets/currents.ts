import { type Direction, type Input, opposite, RIGHT } from '../../../../shared/maze-game/direction.ts';
import { centreOf, neighbour, type Tile } from '../../../../shared/maze-game/maze.ts';
import { toCanvas, toScreenDirection, type Viewport } from '../viewport.ts';

/** One strip of running water for each straight stretch of a current. */
export function layCurrents(layer: HTMLElement, viewport: Viewport, currents: readonly Input[]): void {
  const { maze, tileSize, pixelRatio } = viewport;
  const goesOn = (tile: Tile, toward: Direction): boolean =>
    currents[neighbour(maze, tile, toward)] === currents[tile];

  currents.forEach((current, source) => {
    if (current === null || goesOn(source, opposite(current))) return;
    let mouth = source;
    while (goesOn(mouth, current)) mouth = neighbour(maze, mouth, current);
    const [from, to] = [source, mouth].map((tile) => toCanvas(viewport, centreOf(maze, tile)));
    const { style } = layer.appendChild(
      Object.assign(document.createElement('div'), { className: 'current' }),
    );
    style.setProperty('--tile', `${tileSize / pixelRatio}px`);
    style.left = `${(from.x + to.x) / 2 / pixelRatio}px`;
    style.top = `${(from.y + to.y) / 2 / pixelRatio}px`;
    style.width = `${(Math.hypot(to.x - from.x, to.y - from.y) + tileSize) / pixelRatio}px`;
    // Directions are numbered anticlockwise.
    style.rotate = `${90 * (RIGHT - toScreenDirection(viewport, current))}deg`;
  });
}
