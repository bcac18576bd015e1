import { html, type TemplateResult } from 'lit';
import { padChoice, soundChoice } from '../../ui/choices.ts';
import type { Session } from './session.ts';

/** Give up is at the top, far from where a thumb was steering and from Resume. */
export function pauseSheet(session: Session, isAttempt: boolean): TemplateResult {
  return html`<div class="overlay">
    <div class="card stack pause-sheet" role="dialog" aria-labelledby="paused">
      <div class="row">
        <h2 id="paused">Paused</h2>
        <button class="button" @click=${() => session.end()}>Give up</button>
      </div>
      <p class="muted">
        ${isAttempt ? 'Giving up settles the challenge on the score so far.' : 'Your game is saved. If you give up, its score stands.'}
      </p>
      ${soundChoice()} ${padChoice()}
      <button class="button primary large" data-focus @click=${() => session.resume()}>Resume</button>
    </div>
  </div>`;
}
