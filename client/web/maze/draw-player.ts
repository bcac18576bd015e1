import { DOWN, LEFT, UP } from '../../../shared/maze-game/direction.ts';
import { type Point, TILE } from '../../../shared/maze-game/maze.ts';
import { PHASE_TICKS } from '../../../shared/maze-game/state.ts';
import { type Drawing, line, paint } from './art/drawing.ts';
import { CREAM, LIME } from './art/palette.ts';
import type { Scene } from './scene.ts';
import { moveTo, shine, type Stage } from './stage.ts';
import { toScreenDirection } from './viewport.ts';

/** About 90 ms. */
const SQUASH_TICKS = 5.4;
/** A death holds still for this long, to show who did it, before the ghosts vanish. */
export const SHOCK_TICKS = 28;
const SPARKS = 10;

const RIVAL = [line(LIME, 1.5, 'M-1 0 7-5.5A9 9 0 1 0 7 5.5Z')];
const RIVAL_DASHES = [3, 2.8];

export function drawPlayer(stage: Stage, scene: Scene, at: Point): void {
  const { game } = scene;
  moveTo(stage, at);
  if (game.phase === 'dying') return drawDeath(stage, scene);

  const squash = stage.calm ? 0 : Math.max(0, 1 - (game.tick + stage.blend - scene.turnedAt) / SQUASH_TICKS);
  shine(stage);
  face(stage, scene);
  stage.pen.scale(1 - 0.2 * squash, 1 + 0.15 * squash);
  // One bite for each tile walked, so the mouth is in step with the dots at any speed.
  const isChomping = game.phase === 'playing' && game.player.moving;
  drawJaws(stage, isChomping ? Math.abs(Math.cos((Math.PI * (at.x + at.y)) / (2 * TILE))) : 0.5);
}

/** Another run's player, as a faint outline. */
export function drawRival(stage: Stage, scene: Scene, at: Point): void {
  const { pen } = stage;
  moveTo(stage, at);
  face(stage, scene);
  pen.globalAlpha = 0.7;
  pen.setLineDash(RIVAL_DASHES);
  paint(pen, RIVAL);
  pen.setLineDash([]);
  pen.globalAlpha = 1;
}

function face({ pen, viewport }: Stage, { game }: Scene): void {
  const direction = toScreenDirection(viewport, game.player.direction);
  if (direction === LEFT) pen.scale(-1, 1);
  if (direction === UP) pen.rotate(-Math.PI / 2);
  if (direction === DOWN) pen.rotate(Math.PI / 2);
}

function drawJaws({ pen, skin: { player } }: Stage, openness: number): void {
  const swing = (jaw: Drawing, angle: number): void => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    pen.save();
    pen.transform(cos, sin, -sin, cos, player.hingeX * (1 - cos), -player.hingeX * sin);
    paint(pen, jaw);
    pen.restore();
  };
  paint(pen, player.body);
  swing(player.lowerJaw, openness * player.gape);
  swing(player.upperJaw, -openness * player.gape);
}

/** The player gapes, spins away to nothing, and goes out in a ring of sparks. */
function drawDeath(stage: Stage, scene: Scene): void {
  const { pen, calm, skin } = stage;
  const progress = Math.max(
    0,
    (scene.game.phaseTicks + stage.blend - SHOCK_TICKS) / (PHASE_TICKS.dying - SHOCK_TICKS),
  );
  const gone = Math.min(1, progress / 0.6);
  const burst = Math.min(1, (progress - 0.55) / 0.4);

  pen.save();
  face(stage, scene);
  if (calm) pen.globalAlpha = 1 - gone;
  else {
    pen.rotate(-gone * gone * 3 * Math.PI);
    pen.scale(1 - gone * gone, 1 - gone * gone);
  }
  drawJaws(stage, 1 + gone * 0.6);
  pen.restore();
  if (calm || burst < 0) return;

  const reach = 22 * Math.sqrt(burst);
  pen.globalAlpha = 1 - burst;
  pen.lineWidth = 2;
  for (let spark = 0; spark < SPARKS; spark++) {
    pen.rotate((2 * Math.PI) / SPARKS);
    pen.strokeStyle = spark % 2 ? CREAM : skin.player.color;
    pen.beginPath();
    pen.moveTo(reach * (0.4 + 0.5 * burst), 0);
    pen.lineTo(reach, 0);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}
