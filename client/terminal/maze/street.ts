// What the Tour's streets add to the board: currents, gates, rockets and the dark.
import { centreOf, type Point } from '../../../shared/maze-game/maze.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { BROKEN, OPEN } from '../../../shared/maze-game/tour/gates.ts';
import { isWithin } from '../../../shared/maze-game/tour/light.ts';
import { BLOOM_RADIUS, BLOOM_TICKS } from '../../../shared/maze-game/tour/rockets.ts';
import type { Stage } from '../../../shared/maze-game/tour/stages.ts';
import { type Cell, type Frame, write } from './frame.ts';
import { drawSprite, type SpriteSheet } from './sprites.ts';

/** By direction: with a dot in it, and without. */
const FULL_CURRENTS = '▴◂▾▸';
const EMPTY_CURRENTS = '↑←↓→';
const SPARK_TICKS = 4;

/** Over the dots, and under the actors. */
export function drawStreet(
  frame: Frame,
  { maze, dots, tour, tick }: Game,
  { currents, gates, rockets }: Stage,
  sprites: SpriteSheet,
  at: (point: Point) => Cell,
): void {
  const cellOf = (tile: number): Cell => at(centreOf(maze, tile));
  currents.forEach((current, tile) => {
    if (current === null) return;
    if (dots[tile]) write(frame, cellOf(tile), FULL_CURRENTS[current], 'text');
    else write(frame, cellOf(tile), EMPTY_CURRENTS[current], 'cyan');
  });
  gates.forEach((tile, gate) => {
    const timer = tour.timers[gate];
    if (timer !== BROKEN)
      drawSprite(frame, cellOf(tile), timer === OPEN ? sprites.openGate : sprites.shutGate, 'orange');
  });
  rockets.forEach((tile, rocket) => {
    const timer = tour.timers[gates.length + rocket];
    if (dots[tile] || timer > BLOOM_TICKS)
      drawSprite(frame, cellOf(tile), sprites.rocket, dots[tile] ? 'pink' : 'gold');
    if (timer === 0 || timer > BLOOM_TICKS) return;
    const { x, y } = centreOf(maze, tile);
    for (const other of maze.walkable) {
      if (!isWithin(BLOOM_RADIUS, x, y, centreOf(maze, other))) continue;
      write(frame, cellOf(other), (other + Math.floor(tick / SPARK_TICKS)) % 2 ? '*' : '+', 'pink');
    }
  });
}
