import { centreOf, type Point, type Tile, TILE } from '../../../../shared/maze-game/maze.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { circle, line, paint } from '../../art/drawing.ts';
import { LIME } from '../../art/palette.ts';
import { positionOf, type Scene } from '../../maze/scene.ts';
import type { Stage } from '../../maze/stage.ts';
import { toCanvas } from '../../maze/viewport.ts';

const CROSSHAIR = line(LIME, 1.8, `${circle(0, 0, 5.5)}M0-9v5M0 9V4M-9 0h5M9 0H4`);

/** The way that the pilot means to go, from where it now is. */
export function drawPath(
  pen: CanvasRenderingContext2D,
  stage: Stage,
  scene: Scene,
  path: readonly Tile[],
): void {
  const { maze, player } = scene.game;
  const here = path.indexOf(player.tile);
  if (here < 0) return;
  const ahead = path.slice(here + 1).map((tile) => centreOf(maze, tile));
  trace(pen, stage, [positionOf(scene, 0, stage.blend), ...ahead], LIME, 0.5, 2 * TILE);
}

/** A line from each ghost to the tile that it is heading for. */
export function drawTargets(pen: CanvasRenderingContext2D, stage: Stage, scene: Scene): void {
  scene.game.ghosts.forEach((ghost, index) => {
    const target = scene.game.rules.ghostTarget(scene.game, ghost);
    if (!target) return;
    const { color } = stage.skin.ghosts[index];
    const point = withinMaze(scene.game, target);
    trace(pen, stage, [positionOf(scene, index + 1, stage.blend), point], color, 0.14);
    stage.sprites.show(point, [`target ${color}`, (sprite) => paint(sprite, [{ ...CROSSHAIR, color }])]);
  });
}

/** Corners and Inky's targets can lie outside the maze. They are shown at its edge. */
function withinMaze({ maze }: Game, { col, row }: { col: number; row: number }): Point {
  const clamp = (index: number, count: number): number =>
    (Math.max(0, Math.min(count - 1, index)) + 0.5) * TILE;
  return { x: clamp(col, maze.cols), y: clamp(row, maze.rows) };
}

/** A step longer than `gap` is the tunnel, and is left out. */
function trace(
  pen: CanvasRenderingContext2D,
  { viewport }: Stage,
  points: Point[],
  color: string,
  widthTiles: number,
  gap = Infinity,
): void {
  pen.lineCap = pen.lineJoin = 'round';
  pen.beginPath();
  points.forEach((point, index) => {
    const { x, y } = toCanvas(viewport, point);
    if (index > 0 && Math.abs(point.x - points[index - 1].x) < gap) pen.lineTo(x, y);
    else pen.moveTo(x, y);
  });
  pen.strokeStyle = `${color}70`;
  pen.lineWidth = widthTiles * viewport.tileSize;
  pen.stroke();
}
