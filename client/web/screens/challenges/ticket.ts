import { html, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { RESULTS } from '../../../../shared/words/en/results.ts';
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
  /** A newer notification about the same challenge tells its result, and carries the buttons. */
  isOvertaken?: boolean;
}

export const stateStamp = (challenge: ChallengeView): TemplateResult =>
  html`<em class="state">${stateName(challenge)}</em>`;

/** Changes whenever a list's buttons may have moved. */
export const arrangementOf = (challenges: ChallengeView[]): string =>
  challenges.map(({ id, result }) => id + result.kind).join();

/** A challenge as one item of a list: a ticket, with the stake on its stub. */
export function ticket(challenge: ChallengeView, me: string, news?: News): TemplateResult {
  const { id, stake, createdAt, pending } = challenge;
  const opponent = opponentOf(challenge, me);
  const title = news?.title ?? headline(challenge, me);
  const mode = modeName(challenge);
  const origin = pending
    ? say(CHALLENGE.modeUnsynced, { mode })
    : say(CHALLENGE.modeAndTime, { mode, when: fromNow(news?.time ?? createdAt) });
  const isOvertaken = news?.isOvertaken ?? false;
  return html`<li
    class="challenge"
    data-outcome=${outcome(challenge)}
    aria-label=${say(CHALLENGE.summary, { title, stake, state: stateName(challenge) })}
  >
    <a href=${pageUrl('/challenges/:id', { id })}>
      ${avatar(opponent === null ? lantern() : playerGhost(opponent))}
      <span>
        <b>${title}</b>
        <small>${origin}</small>
        <small>${stateStamp(challenge)} <span>${isOvertaken ? '' : explanation(challenge)}</span></small>
      </span>
      ${stub(challenge, isOvertaken)}
    </a>
    ${news?.marker}
    ${isOvertaken ? '' : html`<challenge-actions .challenge=${challenge}></challenge-actions>`}
  </li>`;
}

function stub({ stake, result }: ChallengeView, isOvertaken: boolean): TemplateResult {
  const unit = result.isConfirmed ? say(CHALLENGE.points, { count: stake }) : say(RESULTS.ifConfirmed);
  return isOvertaken || result.points === 0
    ? html`<span class="stub"><b>${formatNumber(stake)}</b> <small>${say(CHALLENGE.stake)}</small></span>`
    : html`<span class="stub"><b>${formatSigned(result.points)}</b> <small>${unit}</small></span>`;
}
