import { includes, UP } from '../../../../shared/maze-game/direction.ts';
import { centreOf, type Tile } from '../../../../shared/maze-game/maze.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { BROKEN, OPEN } from '../../../../shared/maze-game/tour/gates.ts';
import { circle, fill, line, paint, shine } from '../../art/drawing.ts';
import { CREAM, GOLD, GROUND, RED } from '../../art/palette.ts';
import type { Stage } from '../stage.ts';

/** A shut gate blinks for this long before it opens. */
const WARNING_TICKS = 30;
const BLINK_TICKS = 6;

// Across a corridor that runs from left to right.
const POSTS = [
  fill(RED, circle(0, -10, 3.2) + circle(0, 10, 3.2)),
  fill(GOLD, circle(0, -10, 1.3) + circle(0, 10, 1.3)),
];
const LOOKS = {
  open: [line(`${GOLD}70`, 1.2, 'M0-5v1.5M0-.8v1.6M0 3.5V5'), line(RED, 2.2, 'M-6-8.5H6M-6 8.5H6'), ...POSTS],
  shut: [
    line(GOLD, 7, 'M0-8V8'),
    line(GROUND, 1, 'M-2.4-6 2.4-2-2.4 2 2.4 6M2.4-6-2.4-2 2.4 2-2.4 6'),
    ...POSTS,
  ],
  opening: [line(CREAM, 2, 'M0-8V8'), ...POSTS],
  broken: [line('#8a5a6a', 1.8, 'M0-10-2-6.5M0-10 2.5-7.5M0 10 1.5 6M0 10-3 8')],
};

function lookOf(timer: number, calm: boolean): keyof typeof LOOKS {
  if (timer === OPEN) return 'open';
  if (timer === BROKEN) return 'broken';
  return timer < WARNING_TICKS && (calm || Math.floor(timer / BLINK_TICKS) % 2 === 0) ? 'opening' : 'shut';
}

export function drawGates(
  { sprites, viewport, calm }: Stage,
  { maze, tour }: Game,
  gates: readonly Tile[],
): void {
  gates.forEach((tile, gate) => {
    const look = lookOf(tour.timers[gate], calm);
    const isUpright = includes(maze.exits[tile], UP) !== viewport.turned;
    sprites.show(centreOf(maze, tile), [
      `gate ${look} ${isUpright}`,
      (pen) => {
        if (look === 'shut') shine(pen);
        if (isUpright) pen.rotate(Math.PI / 2);
        paint(pen, LOOKS[look]);
      },
    ]);
  });
}
