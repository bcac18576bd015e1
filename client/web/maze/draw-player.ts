import { type Direction, DIRECTIONS, DOWN, LEFT, UP } from '../../../shared/maze-game/direction.ts';
import { type Point, TILE } from '../../../shared/maze-game/maze.ts';
import { PHASE_TICKS } from '../../../shared/maze-game/state.ts';
import { type Drawing, line, paint, type Pen, shine } from '../art/drawing.ts';
import { CREAM, LIME } from '../art/palette.ts';
import type { PlayerArt } from '../art/skin.ts';
import type { Scene } from './scene.ts';
import type { Look } from './sprites.ts';
import type { Stage } from './stage.ts';
import { toScreenDirection } from './viewport.ts';

/** About 90 ms. */
const SQUASH_TICKS = 5.4;
/** A death holds still for this long, to show who did it, before the ghosts vanish. */
export const SHOCK_TICKS = 28;
/** A bite goes from shut to wide in this many steps. */
const JAW_STEPS = 3;
const SPARKS = 10;

const RIVAL = [line(LIME, 1.5, 'M-1 0 7-5.5A9 9 0 1 0 7 5.5Z')];
const RIVAL_DASHES = [3, 2.8];

export function drawPlayer(stage: Stage, { game, turnedAt }: Scene, at: Point): void {
  const { sprites, calm, blend } = stage;
  const art = stage.skin.player;
  const facing = toScreenDirection(stage.viewport, game.player.direction);
  if (game.phase === 'dying') {
    const progress = Math.max(0, (game.phaseTicks + blend - SHOCK_TICKS) / (PHASE_TICKS.dying - SHOCK_TICKS));
    return sprites.sketch(at, (pen) => paintDeath(pen, art, facing, progress, calm));
  }

  const squash = calm ? 0 : Math.max(0, 1 - (game.tick - turnedAt) / SQUASH_TICKS);
  // One bite for every two tiles walked, so the mouth keeps pace at any speed.
  const isChomping = game.phase === 'playing' && game.player.moving;
  const bite = isChomping ? Math.abs((((at.x + at.y) / TILE) % 2) - 1) : 0.6;
  const along = 1 - 0.2 * squash;
  const across = 1 + 0.15 * squash;
  const isUpright = facing === UP || facing === DOWN;
  sprites.show(at, biting(art, facing, Math.round(bite * JAW_STEPS)), {
    stretchX: isUpright ? across : along,
    stretchY: isUpright ? along : across,
  });
}

export const playerLooks = (art: PlayerArt): Look[] =>
  DIRECTIONS.flatMap((facing) =>
    Array.from({ length: JAW_STEPS + 1 }, (_, step) => biting(art, facing, step)),
  );

const biting = (art: PlayerArt, facing: Direction, jawStep: number): Look => [
  `player ${facing} ${jawStep}`,
  (pen) => {
    shine(pen);
    face(pen, facing);
    paintJaws(pen, art, jawStep / JAW_STEPS);
  },
];

/** Another run's player, as a faint outline. */
export function drawRival({ sprites, viewport }: Stage, { game }: Scene, at: Point): void {
  const facing = toScreenDirection(viewport, game.player.direction);
  sprites.show(at, [
    `rival ${facing}`,
    (pen) => {
      face(pen, facing);
      pen.globalAlpha = 0.7;
      pen.setLineDash(RIVAL_DASHES);
      paint(pen, RIVAL);
    },
  ]);
}

function face(pen: Pen, direction: Direction): void {
  if (direction === LEFT) pen.scale(-1, 1);
  if (direction === UP) pen.rotate(-Math.PI / 2);
  if (direction === DOWN) pen.rotate(Math.PI / 2);
}

function paintJaws(pen: Pen, art: PlayerArt, openness: number): void {
  const swing = (jaw: Drawing, angle: number): void => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    pen.save();
    pen.transform(cos, sin, -sin, cos, art.hingeX * (1 - cos), -art.hingeX * sin);
    paint(pen, jaw);
    pen.restore();
  };
  paint(pen, art.body);
  swing(art.lowerJaw, openness * art.gape);
  swing(art.upperJaw, -openness * art.gape);
}

/** The player gapes, spins away to nothing, and goes out in a ring of sparks. */
function paintDeath(pen: Pen, art: PlayerArt, facing: Direction, progress: number, calm: boolean): void {
  const gone = Math.min(1, progress / 0.6);
  const burst = Math.min(1, (progress - 0.55) / 0.4);

  pen.save();
  face(pen, facing);
  if (calm) pen.globalAlpha = 1 - gone;
  else {
    pen.rotate(-gone * gone * 3 * Math.PI);
    pen.scale(1 - gone * gone, 1 - gone * gone);
  }
  paintJaws(pen, art, 1 + gone * 0.6);
  pen.restore();
  if (calm || burst < 0) return;

  const reach = 22 * Math.sqrt(burst);
  pen.globalAlpha = 1 - burst;
  pen.lineWidth = 2;
  for (let spark = 0; spark < SPARKS; spark++) {
    pen.rotate((2 * Math.PI) / SPARKS);
    pen.strokeStyle = spark % 2 ? CREAM : art.color;
    pen.beginPath();
    pen.moveTo(reach * (0.4 + 0.5 * burst), 0);
    pen.lineTo(reach, 0);
    pen.stroke();
  }
}
