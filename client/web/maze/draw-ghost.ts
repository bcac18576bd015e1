import { isFlashing } from '../../../shared/maze-game/classic/modes.ts';
import { type Direction, DIRECTIONS, STEP_X, STEP_Y } from '../../../shared/maze-game/direction.ts';
import type { Point } from '../../../shared/maze-game/maze.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { circle, fill, line, paint } from '../art/drawing.ts';
import { CREAM, GROUND } from '../art/palette.ts';
import { frightIn, type Skin } from '../art/skin.ts';
import type { Look } from './sprites.ts';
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
  const step = calm ? 0 : Math.floor(game.tick / TICKS_PER_STEP) % skin.ghosts[index].steps.length;
  const gaze = toScreenDirection(viewport, direction);
  const bobs = !calm && (place === 'waiting' || place === 'released');
  const bobbed = bobs ? { x: at.x, y: at.y + BOB_UNITS * Math.sin((game.tick + blend) / 7 + index * 2) } : at;
  const look =
    mode === 'frightened'
      ? frightened(skin, index, step, isFlashing(game))
      : gazing(skin, index, mode === 'returning' ? null : step, gaze);
  sprites.show(bobbed, look);
}

export const ghostLooks = (skin: Skin, index: number): Look[] => [
  ...skin.ghosts[index].steps.flatMap((_, step) => [
    ...DIRECTIONS.map((gaze) => gazing(skin, index, step, gaze)),
    frightened(skin, index, step, false),
    frightened(skin, index, step, true),
  ]),
  ...DIRECTIONS.map((gaze) => gazing(skin, index, null, gaze)),
];

/** With no `step`, it is only eyes. */
const gazing = (skin: Skin, index: number, step: number | null, gaze: Direction): Look => [
  `ghost ${index} ${step} ${gaze}`,
  (pen) => {
    const art = skin.ghosts[index];
    if (step !== null) paint(pen, [art.steps[step], ...art.markings]);
    pen.translate(STEP_X[gaze] * 0.7, STEP_Y[gaze] * 0.7);
    paint(pen, art.eyes);
    pen.translate(STEP_X[gaze] * 1.2, STEP_Y[gaze] * 1.2);
    paint(pen, art.pupils);
  },
];

/** Hollow, and filled in on each flash: the warning does not rest on colour. */
const frightened = (skin: Skin, index: number, step: number, flash: boolean): Look => [
  `frightened ${index} ${step} ${flash}`,
  (pen) => {
    const silhouette = skin.ghosts[index].steps[step].data;
    const [body, face] = flash ? [CREAM, GROUND] : [GROUND, CREAM];
    paint(pen, [fill(body, silhouette), line(frightIn(skin), 1.5, silhouette), line(face, 1.5, SCARED_FACE)]);
  },
];
