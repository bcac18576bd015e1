import { html, type TemplateResult } from 'lit';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { DAY } from '../../../../shared/words/en/league.ts';
import { ROUND } from '../../../../shared/words/en/round.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import type { RoundView } from '../../device/leagues.ts';
import { chaseScene } from '../../ui/scenes.ts';
import { playButton } from './links.ts';
import { roundNews } from './round-news.ts';

const note = (text: string): TemplateResult => html`<p class="muted">${text}</p>`;

/** Where the player stands in one round, and what they can do about it. `send` is for an unsent attempt. */
export function dayState(round: RoundView, isToday: boolean, send: () => unknown): TemplateResult {
  const { id, standing, score, endsAt, deadline, closed, played } = round;
  switch (standing) {
    case 'to-come':
      return note(say(DAY.next, { when: fromNow(round.opensAt) }));
    case 'to-play':
      return invitationTo(round);
    case 'paused':
      return html`${note(say(DAY.paused, { when: fromNow(deadline) }))}
        <a class="button primary large" href=${pageUrl('/', { round: id })}>${say(DAY.resume)}</a>`;
    case 'missed':
      if (closed) return note(say(played > 0 ? DAY.missed : DAY.nobody));
      return note(
        Date.now() < Date.parse(deadline)
          ? say(DAY.sealed, { when: fromNow(deadline) })
          : say(DAY.sealedUntilSync),
      );
    default:
      return html`${score === undefined ? '' : html`<p><small>${say(DAY.yourScore)}</small> <b class="neon">${formatNumber(score)}</b></p>`}
        <p aria-live="polite"><b>${roundNews(round)}</b></p>
        ${standing === 'unsent' ? html`<button class="button primary" @click=${send}>${say(DAY.send)}</button>` : ''}
        ${isToday ? html`<small>${say(DAY.next, { when: fromNow(endsAt) })}</small>` : ''}`;
  }
}

function invitationTo(round: RoundView): TemplateResult {
  const { id, leagueId, played, endsAt } = round;
  return html`${chaseScene()}
    ${played > 0 ? html`<p class="good">${say(DAY.playedSoFar, { count: played })}</p>` : ''}
    ${note(say(DAY.terms))}
    ${canPlay(round) ? playButton(id, 'large', `league-${leagueId}`) : html`<p class="problem">${say(CHALLENGE.updateToPlay)}</p>`}
    <small>${say(ROUND.ends, { when: fromNow(endsAt) })}</small>`;
}
