import { DIRECTIONS } from '../../../../../shared/maze-game/direction.ts';
import { preferences } from '../../../base/preferences.ts';
import type { Controls } from './controls.ts';

export const ARROW_KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/** Reads `code`, a key's position, so that neither the layout nor Caps Lock moves the controls. */
export function listenToKeyboard(controls: Controls, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    // A shortcut is the browser's, but a modifier that was chosen to steer with does steer.
    if ((event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Meta|Alt)/.test(event.code)) return;
    const direction = DIRECTIONS.find(
      (each) => event.code === ARROW_KEYS[each] || event.code === preferences().keys[each],
    );
    if (direction !== undefined) {
      event.preventDefault();
      controls.steer(direction);
    } else if (event.code === 'Escape' || (event.code === 'Space' && !pressesAButton(event))) {
      event.preventDefault();
      if (!event.repeat) controls.togglePause();
    }
  };
  addEventListener('keydown', onKeyDown, { signal });
}

/** In the pause sheet, Space keeps its usual job, unless it is still held from pausing. */
const pressesAButton = ({ target, repeat }: KeyboardEvent): boolean =>
  !repeat && target instanceof Element && target.matches('[role=dialog] :is(button, input)');
