import { isFlashing } from '../../../shared/maze-game/classic/modes.ts';
import { STEP_X, STEP_Y } from '../../../shared/maze-game/direction.ts';
import type { Point } from '../../../shared/maze-game/maze.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { circle, paint } from './art/drawing.ts';
import { CREAM, FRIGHT, GROUND } from './art/palette.ts';
import { moveTo, type Stage } from './stage.ts';
import { toScreenDirection } from './viewport.ts';

const TICKS_PER_STEP = 8;
const SCARED_FACE = new Path2D(`M-4.5-3.5-2-2-4.5-.5M4.5-3.5 2-2 4.5-.5${circle(0, 3.2, 1.3)}`);

export function drawGhost(stage: Stage, game: Game, index: number, at: Point): void {
  const { pen, calm } = stage;
  const ghost = game.ghosts[index];
  const art = stage.skin.ghosts[index];
  const silhouette = art.steps[calm ? 0 : Math.floor(game.tick / TICKS_PER_STEP) % art.steps.length].path;
  moveTo(stage, at);
  if (!calm && (ghost.place === 'waiting' || ghost.place === 'released')) {
    pen.translate(0, 2 * Math.sin((game.tick + stage.blend) / 7 + index * 2));
  }
  if (ghost.mode === 'frightened') return drawFrightened(pen, silhouette, isFlashing(game));

  if (ghost.mode !== 'returning') {
    pen.fillStyle = art.color;
    pen.fill(silhouette);
    paint(pen, art.markings);
  }
  const gaze = toScreenDirection(stage.viewport, ghost.direction);
  pen.translate(STEP_X[gaze] * 0.7, STEP_Y[gaze] * 0.7);
  paint(pen, art.eyes);
  pen.translate(STEP_X[gaze] * 1.2, STEP_Y[gaze] * 1.2);
  paint(pen, art.pupils);
}

/** Hollow, and filled in on each flash: the warning does not rest on colour. */
function drawFrightened(pen: CanvasRenderingContext2D, silhouette: Path2D, flash: boolean): void {
  pen.fillStyle = flash ? CREAM : GROUND;
  pen.fill(silhouette);
  pen.strokeStyle = FRIGHT;
  pen.lineWidth = 1.5;
  pen.stroke(silhouette);
  pen.strokeStyle = flash ? GROUND : CREAM;
  pen.stroke(SCARED_FACE);
}
