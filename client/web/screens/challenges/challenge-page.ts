import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import './invitations/invitation-card.ts';
import { type ChallengeView, findChallenge, Stored } from '../../device/device.ts';
import { avatar, lantern, playerGhost } from '../../ui/actors.ts';
import { modeName } from '../../ui/mode-name.ts';
import { playerLink } from '../../ui/player-name.ts';
import './challenge-actions.ts';
import './challenge-replays.ts';
import { ContestPage } from './contest-page.ts';
import './block-button.ts';
import './rivalry-card.ts';
import { isPlayer, opponentOf } from './sides.ts';
import { stamp, titled } from './ticket.ts';
import { explanation, headline, outcome, stateName, winnings } from './wording.ts';
import './challenge-page.css';

@customElement('challenge-page')
export class ChallengePage extends ContestPage {
  private readonly challenge = new Stored(this, findChallenge, () => [this.contestId]);

  protected override render(): TemplateResult | undefined {
    const { account } = this.snapshot;
    const { value: challenge, isRead } = this.challenge;
    if (!isRead) return undefined;
    if (account && challenge) return this.details(challenge, account.username);
    return this.absence(say(PAGES.challenge), say(CHALLENGE.missingHint));
  }

  private details(challenge: ChallengeView, me: string): TemplateResult {
    const { result, stake, runId, attemptRunId, setAside } = challenge;
    const opponent = opponentOf(challenge, me);
    const title = winnings(challenge) ?? titled(headline(challenge, me), opponent).parts;
    const centrepiece =
      opponent === null && result.kind === 'open'
        ? html`<invitation-card .code=${challenge.code} .stake=${stake}></invitation-card>`
        : versus(challenge, me);
    return html`<div class="page" data-outcome=${outcome(challenge)}>
      <section class="booth stack centred">
        <h1>${title}</h1>
        ${centrepiece}
        <p class="muted">${stamp(stateName(challenge))} ${modeName(challenge)}</p>
        <p class="muted" aria-live="polite">${explanation(challenge)}</p>
        <challenge-actions .challenge=${challenge}></challenge-actions>
      </section>
      ${
        attemptRunId
          ? html`<challenge-replays .challenge=${challenge}></challenge-replays>`
          : html`<a class="button quiet" href=${pageUrl('/runs/:id', { id: runId })}
              >${say(CHALLENGE.watchRun)}</a
            >`
      }
      ${setAside && html`<a class="button quiet" href=${pageUrl('/runs/:id', { id: setAside.address })}>${say(CHALLENGE.watchSetAside, { score: setAside.score })}</a>`}
      ${isPlayer(opponent) ? html`<rivalry-card .opponent=${opponent}></rivalry-card> <block-button .username=${opponent}></block-button>` : ''}
    </div>`;
  }
}

/** Both players and their scores. An invitation that nobody claimed has only its sender. */
function versus(
  { from, to, stake, attemptScore, attempt, result }: ChallengeView,
  me: string,
): TemplateResult {
  const answer = result.isConfirmed ? attemptScore : attempt?.score;
  const side = (name: string, score?: number): TemplateResult =>
    html`<div class="tight-name">
      ${avatar(name === me ? lantern() : playerGhost(name))} ${playerLink(name)}
      <b>${score === undefined ? say(CHALLENGE.noScoreYet) : formatNumber(score)}</b>
    </div>`;
  return html`<div class="versus ${from === me ? '' : 'mirrored'}">
    ${side(from, stake)} ${to && html`<i>${say(CHALLENGE.versus)}</i> ${side(to, answer)}`}
  </div>`;
}
