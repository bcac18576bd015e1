// What the three games have in common.
import { html, type TemplateResult } from 'lit';
import type { Draw } from '../../../../shared/mini-games/chance.ts';
import { SMALL_GAMES } from '../../../../shared/words/en/small-games.ts';
import { say } from '../../../../shared/words/say.ts';
import { DICE_ICON, icon } from '../../base/icons.ts';

export const draw: Draw = (count) => Math.floor(Math.random() * count);

/** A live region, so that a screen reader speaks each move's result. */
export function commentary(text: string, isOver: boolean): TemplateResult {
  return html`<p class="commentary ${isOver ? 'final' : ''}" role="status">${text}</p>`;
}

/** The page picks the surprise, since it knows the other games. */
function askForSurprise(event: Event): void {
  event.target?.dispatchEvent(new Event('surprise', { bubbles: true }));
}

export function surpriseButton(): TemplateResult {
  return html`<button class="button" @click=${askForSurprise}>
    ${icon(DICE_ICON)}${say(SMALL_GAMES.surprise)}
  </button>`;
}

export function nextGameButtons(isOver: boolean, playAgain: () => void): TemplateResult {
  return html`<div class="next-game">
    <button class="button ${isOver ? 'primary' : ''}" @click=${playAgain}>
      ${say(SMALL_GAMES.playAgain)}
    </button>
    ${surpriseButton()}
  </div>`;
}
