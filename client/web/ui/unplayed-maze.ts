import { html, type TemplateResult } from 'lit';
import { SEALS } from '../../../shared/words/en/seals.ts';
import { say } from '../../../shared/words/say.ts';

/** In place of a replay, while the player has an attempt to play in its maze. `href` is that contest's page. */
export const unplayedMaze = (href: string): TemplateResult =>
  html`<section class="card stack centred">
    <h2>${say(SEALS.noPeeking)}</h2>
    <p class="muted">${say(SEALS.attemptFirst)}</p>
    <a class="button primary" href=${href}>${say(SEALS.goToIt)}</a>
  </section>`;
