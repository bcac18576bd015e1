import { DIRECTIONS, STEP_X, STEP_Y } from '../../../../../shared/maze-game/direction.ts';
import type { Controls } from './controls.ts';

// In the standard mapping.
const PAD_BUTTONS = [12, 14, 13, 15];
const A_BUTTON = 0;
const START_BUTTON = 9;

/** Above 1/√2, so that a stick never points two ways at once. */
const STICK_TILT = 0.72;
const POLL_MS = 8;
const START_BIT = 1 << DIRECTIONS.length;

/** Plain HTTP may lack gamepads, and a host's Permissions-Policy may refuse them. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** One bit for each direction held, and one above them for A or Start. */
function heldOn({ buttons, axes: [x, y] }: Gamepad): number {
  let held = buttons[A_BUTTON]?.pressed || buttons[START_BUTTON]?.pressed ? START_BIT : 0;
  for (const direction of DIRECTIONS) {
    const tilt = x * STEP_X[direction] + y * STEP_Y[direction];
    if (buttons[PAD_BUTTONS[direction]]?.pressed || tilt > STICK_TILT) held |= 1 << direction;
  }
  return held;
}

const heldOnAny = (): number => connectedPads().reduce((held, pad) => held | heldOn(pad), 0);

/** Gamepads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(controls: Controls, signal: AbortSignal): void {
  let timer: number | undefined;
  let held = heldOnAny();

  const poll = (): void => {
    const before = held;
    held = heldOnAny();
    const pressed = held & ~before;
    for (const direction of DIRECTIONS) if (pressed & (1 << direction)) controls.steer(direction);
    if (pressed & START_BIT) controls.togglePause();
  };
  const update = (): void => {
    clearInterval(timer);
    if (!signal.aborted && connectedPads().length > 0) timer = setInterval(poll, POLL_MS);
  };

  addEventListener('gamepadconnected', update, { signal });
  addEventListener('gamepaddisconnected', update, { signal });
  signal.addEventListener('abort', update);
  update();
}
