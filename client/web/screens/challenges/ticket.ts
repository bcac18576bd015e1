import { html, type TemplateResult } from 'lit';
import { pointsMoved } from '../../../../shared/challenges/stakes.ts';
import type { ChallengeView } from '../../device/device.ts';
import { avatar, lantern, playerGhost } from '../../ui/actors.ts';
import { fromNow, modeName, signed } from '../../ui/format.ts';
import './challenge-actions.ts';
import { opponentOf } from './sides.ts';
import { explanation, headline, outcome, stateName } from './wording.ts';
import './ticket.css';

/** What a notification puts in place of the challenge's own heading and time. */
interface News {
  title: string;
  time: string;
  /** Present while it is unread. */
  marker?: TemplateResult;
  /** A newer notification about the same challenge carries the buttons. */
  isOvertaken?: boolean;
}

export const stateStamp = (challenge: ChallengeView, me: string): TemplateResult =>
  html`<em class="state">${stateName(challenge, me)}</em>`;

/** A challenge as one item of a list: a ticket, with the stake on its stub. */
export function ticket(challenge: ChallengeView, me: string, news?: News): TemplateResult {
  const { id, stake, state, createdAt, pending } = challenge;
  const opponent = opponentOf(challenge, me);
  const title = news?.title ?? headline(challenge, me);
  const when = pending ? 'not synced yet' : fromNow(news?.time ?? createdAt);
  const isSettled = state === 'settled';
  return html`<li
    class="challenge"
    data-outcome=${outcome(challenge, me)}
    aria-label="${title}, stake ${stake}, ${stateName(challenge, me)}"
  >
    <a href="/challenges/${id}">
      ${avatar(opponent === null ? lantern() : playerGhost(opponent))}
      <span>
        <b>${title}</b>
        <small>${modeName(challenge)} · ${when}</small>
        <small>${stateStamp(challenge, me)} <span>${explanation(challenge, me)}</span></small>
      </span>
      <span class="stub">
        <b>${isSettled ? signed(pointsMoved(challenge, me)) : stake}</b>
        <small>${isSettled ? 'points' : 'stake'}</small>
      </span>
    </a>
    ${news?.marker}
    ${news?.isOvertaken ? '' : html`<challenge-actions .challenge=${challenge}></challenge-actions>`}
  </li>`;
}
