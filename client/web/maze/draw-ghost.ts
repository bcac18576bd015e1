import { isFlashing } from '../../../shared/maze-game/classic/modes.ts';
import { STEP_X, STEP_Y } from '../../../shared/maze-game/direction.ts';
import type { Point } from '../../../shared/maze-game/maze.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { circle, type Drawing, fill, line, paint } from '../art/drawing.ts';
import { CREAM, GROUND } from '../art/palette.ts';
import { frightIn } from '../art/skin.ts';
import type { Stage } from './stage.ts';
import { toScreenDirection } from './viewport.ts';

const TICKS_PER_STEP = 10;
const BOB_UNITS = 110;
const SCARED_FACE = `M-4.5-3.5-2-2-4.5-.5M4.5-3.5 2-2 4.5-.5${circle(0, 3.2, 1.3)}`;

export function drawGhost(
  { sprites, viewport, skin, calm, blend }: Stage,
  game: Game,
  index: number,
  at: Point,
): void {
  const { mode, place, direction } = game.ghosts[index];
  const art = skin.ghosts[index];
  const step = calm ? 0 : Math.floor(game.tick / TICKS_PER_STEP) % art.steps.length;
  const gaze = toScreenDirection(viewport, direction);
  const bobs = !calm && (place === 'waiting' || place === 'released');
  const bobbed = bobs ? { x: at.x, y: at.y + BOB_UNITS * Math.sin((game.tick + blend) / 7 + index * 2) } : at;

  if (mode === 'frightened') {
    const flash = isFlashing(game);
    return sprites.show(bobbed, `frightened ${index} ${step} ${flash}`, (pen) =>
      paint(pen, frightened(art.steps[step].data, frightIn(skin), flash)),
    );
  }
  const hasBody = mode !== 'returning';
  sprites.show(bobbed, `ghost ${index} ${hasBody && step} ${gaze}`, (pen) => {
    if (hasBody) paint(pen, [art.steps[step], ...art.markings]);
    pen.translate(STEP_X[gaze] * 0.7, STEP_Y[gaze] * 0.7);
    paint(pen, art.eyes);
    pen.translate(STEP_X[gaze] * 1.2, STEP_Y[gaze] * 1.2);
    paint(pen, art.pupils);
  });
}

/** Hollow, and filled in on each flash: the warning does not rest on colour. */
function frightened(silhouette: string, outline: string, flash: boolean): Drawing {
  const [body, face] = flash ? [CREAM, GROUND] : [GROUND, CREAM];
  return [fill(body, silhouette), line(outline, 1.5, silhouette), line(face, 1.5, SCARED_FACE)];
}
