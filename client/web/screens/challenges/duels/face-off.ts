import { html, type TemplateResult } from 'lit';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { DUEL_PLAY } from '../../../../../shared/words/en/duel.ts';
import { say } from '../../../../../shared/words/say.ts';
import { ghost } from '../../../ui/actors.ts';
import { type Opponent, ownSide, playerAsOpponent, rivalSide } from '../../../ui/contest/sides.ts';
import './duels.css';

const SHADOW = '#453b80';

/** The other side of a duel. Until somebody claims a link, it is a ghost in the shadows. */
export const duellist = (username: string | null): Opponent =>
  username === null
    ? { name: say(DUEL_PLAY.anyone), face: ghost(0, 0, 0, 0, SHADOW) }
    : playerAsOpponent(username);

/** A picture of the player and their opponent, squaring up. */
export const faceOff = (username: string | null): TemplateResult =>
  html`<div class="face-off" aria-hidden="true">
    ${ownSide().face} <i>${say(CONTEST.versus)}</i> ${rivalSide(duellist(username)).face}
  </div>`;
