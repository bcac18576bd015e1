import type { Direction } from '../../../../../shared/maze-game/direction.ts';

/** What a keyboard, finger or gamepad can ask of a game. Directions are as seen on the screen. */
export interface Controls {
  steer(direction: Direction): void;
  togglePause(): void;
}
