import { html, type TemplateResult } from 'lit';
import { pointsMoved } from '../../../../shared/challenges/stakes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { formatNumber, formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import type { ChallengeView } from '../../device/device.ts';
import { avatar, lantern, playerGhost } from '../../ui/actors.ts';
import { modeName } from '../../ui/mode-name.ts';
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
  const mode = modeName(challenge);
  const origin = pending
    ? say(CHALLENGE.modeUnsynced, { mode })
    : say(CHALLENGE.modeAndTime, { mode, when: fromNow(news?.time ?? createdAt) });
  const isSettled = state === 'settled';
  return html`<li
    class="challenge"
    data-outcome=${outcome(challenge, me)}
    aria-label=${say(CHALLENGE.summary, { title, stake, state: stateName(challenge, me) })}
  >
    <a href=${pageUrl('/challenges/:id', { id })}>
      ${avatar(opponent === null ? lantern() : playerGhost(opponent))}
      <span>
        <b>${title}</b>
        <small>${origin}</small>
        <small>${stateStamp(challenge, me)} <span>${explanation(challenge, me)}</span></small>
      </span>
      <span class="stub">
        <b>${isSettled ? formatSigned(pointsMoved(challenge, me)) : formatNumber(stake)}</b>
        <small>${isSettled ? say(CHALLENGE.points, { count: stake }) : say(CHALLENGE.stake)}</small>
      </span>
    </a>
    ${news?.marker}
    ${news?.isOvertaken ? '' : html`<challenge-actions .challenge=${challenge}></challenge-actions>`}
  </li>`;
}
