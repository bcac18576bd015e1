import { html, type TemplateResult } from 'lit';
import { type Direction, DIRECTIONS } from '../../../../shared/maze-game/direction.ts';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { say } from '../../../../shared/words/say.ts';
import { preferences } from '../../base/preferences.ts';
import { icon } from '../../base/icons.ts';
import './thumb-pad.css';

export const DIRECTION_NAMES = PLAY.directions.map((name) => say(name));
const CHEVRONS = ['M5 15l7-7 7 7', 'M15 5l-7 7 7 7', 'M5 9l7 7 7-7', 'M9 5l7 7-7 7'];

/** The room for thumbs: four buttons under one of them, and the buffered turn shown under the other. */
export function thumbPad(turn: Direction | null, steer: (direction: Direction) => void): TemplateResult {
  // A finger steers as it lands. A click with no pointer behind it is a keyboard's or a screen reader's.
  const button = (direction: Direction): TemplateResult =>
    html`<button
      class=${direction === turn ? 'lit' : ''}
      style="grid-area:${'uldr'[direction]}"
      aria-label=${DIRECTION_NAMES[direction]}
      @pointerdown=${() => steer(direction)}
      @click=${({ detail }: MouseEvent) => detail === 0 && steer(direction)}
    >
      ${icon(CHEVRONS[direction])}
    </button>`;
  return html`<div class="thumb-pad" data-side=${preferences().pad} data-size=${preferences().padSize}>
    <div class="swipe-ring" aria-hidden="true">${turn === null ? say(PLAY.swipe) : icon(CHEVRONS[turn])}</div>
    <div class="d-pad">${DIRECTIONS.map(button)}</div>
  </div>`;
}
