import { DOWN, LEFT, RIGHT, UP } from '../../../../../shared/maze-game/direction.ts';
import type { Point } from '../../../../../shared/maze-game/maze.ts';
import type { Controls } from './controls.ts';

/** Well above the wobble of a tap, and well below a flick. */
const STROKE_PX = 12;
/** A stroke must be this much longer one way than the other, or a diagonal would turn by turns. */
const CLEARNESS = 1.4;

/** Each stroke is measured from the end of the last, so a finger can steer without ever lifting. */
export function listenToSwipes(surface: HTMLElement, controls: Controls, signal: AbortSignal): void {
  const strokeStarts = new Map<number, Point>();
  const startStroke = ({ pointerId, x, y }: PointerEvent): void => void strokeStarts.set(pointerId, { x, y });
  const lift = ({ pointerId }: PointerEvent): void => void strokeStarts.delete(pointerId);

  const move = (event: PointerEvent): void => {
    const start = strokeStarts.get(event.pointerId);
    if (!start) return;
    const [across, down] = [event.x - start.x, event.y - start.y];
    const [width, height] = [Math.abs(across), Math.abs(down)];
    if (Math.max(width, height) < STROKE_PX) return;
    if (width > height * CLEARNESS) controls.steer(across < 0 ? LEFT : RIGHT);
    if (height > width * CLEARNESS) controls.steer(down < 0 ? UP : DOWN);
    startStroke(event);
  };

  surface.addEventListener('pointerdown', startStroke, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
}
