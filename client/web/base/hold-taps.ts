const HOLD_MS = 500;

/**
 * Lets no tap reach `element`, or anything in it, for half a second. Call it when controls appear or move
 * where a finger may be about to land. Keys and screen readers are not held up.
 */
export function holdTaps(element: Element = document.body): void {
  element.animate({ pointerEvents: ['none', 'none'] }, HOLD_MS);
}
