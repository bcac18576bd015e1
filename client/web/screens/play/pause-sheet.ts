import { html, type TemplateResult } from 'lit';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { say } from '../../../../shared/words/say.ts';
import { padChoice, soundChoice } from '../../ui/choices.ts';
import type { GameClock } from './game-clock.ts';

/** Give up is at the top, far from where a thumb was steering and from Resume. */
export function pauseSheet(clock: GameClock, stakes?: string): TemplateResult {
  return html`<div class="overlay">
    <div class="card stack pause-sheet" role="dialog" aria-labelledby="paused">
      <div class="row">
        <h2 id="paused">${say(PLAY.paused)}</h2>
        <button class="button" @click=${() => clock.end()}>${say(PLAY.giveUp)}</button>
      </div>
      <p class="muted">${stakes ?? say(PLAY.scoreStands)}</p>
      ${soundChoice()} ${padChoice()}
      <button class="button primary large" data-focus @click=${() => clock.resume()}>
        ${say(PLAY.resume)}
      </button>
    </div>
  </div>`;
}
