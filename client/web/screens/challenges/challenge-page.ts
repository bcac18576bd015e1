import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { guestState } from '../account/guest-state.ts';
import './invitations/invitation-card.ts';
import { type ChallengeView, findChallenge, Stored } from '../../device/device.ts';
import { markRead, unreadIdsOf } from '../../device/mark-read.ts';
import { avatar, lantern, playerGhost } from '../../ui/actors.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { modeName } from '../../ui/mode-name.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import './challenge-actions.ts';
import './challenge-replays.ts';
import './rivalry-card.ts';
import { isPlayer, opponentOf } from './sides.ts';
import { stateStamp } from './ticket.ts';
import { explanation, headline, outcome, winnings } from './wording.ts';
import './challenge-page.css';

@customElement('challenge-page')
export class ChallengePage extends DeviceElement {
  @property() challengeId = '';
  private readonly challenge = new Stored(this, findChallenge, () => [this.challengeId]);
  private readonly unreadIds = new Stored(this, unreadIdsOf, () => [this.challengeId]);
  private readonly seen = new Set<string>();

  /** To see a challenge is to read its news, including any that arrives while it is on screen. */
  protected override updated(): void {
    if (document.hidden) return;
    const news = (this.unreadIds.value ?? []).filter((id) => !this.seen.has(id));
    for (const id of news) this.seen.add(id);
    // If storage refuses, they simply stay unread.
    markRead(news).catch(() => {});
  }

  protected override render(): TemplateResult | undefined {
    const { account } = this.snapshot;
    const { value: challenge, isRead } = this.challenge;
    if (!isRead) return undefined;
    if (account && challenge) return this.details(challenge, account.username);
    const missing = emptyState(
      lostStall(),
      say(CHALLENGE.missing),
      say(CHALLENGE.missingHint),
      html`<a class="button" href=${pageUrl('/challenges/sent')}>${say(CHALLENGE.seeYours)}</a>`,
    );
    return html`<div class="page">
      <h1>${say(PAGES.challenge)}</h1>
      ${account ? missing : guestState()}
    </div>`;
  }

  private details(challenge: ChallengeView, me: string): TemplateResult {
    const { result, stake, runId, attemptRunId, setAside } = challenge;
    const opponent = opponentOf(challenge, me);
    const title = winnings(challenge) ?? headline(challenge, me);
    const centrepiece =
      opponent === null && result.kind === 'open'
        ? html`<invitation-card .code=${challenge.code} .stake=${stake}></invitation-card>`
        : versus(challenge, me);
    return html`<div class="page" data-outcome=${outcome(challenge)}>
      <section class="booth stack centred">
        <h1>${title}</h1>
        ${centrepiece}
        <p class="muted">${stateStamp(challenge)} ${modeName(challenge)}</p>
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
      ${isPlayer(opponent) ? html`<rivalry-card .opponent=${opponent}></rivalry-card>` : ''}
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
    html`<div>
      ${avatar(name === me ? lantern() : playerGhost(name))}
      ${isPlayer(name) ? html`<a href=${pageUrl('/players/:username', { username: name })}>${name}</a>` : html`<span>${name}</span>`}
      <b>${score === undefined ? say(CHALLENGE.noScoreYet) : formatNumber(score)}</b>
    </div>`;
  return html`<div class="versus ${from === me ? '' : 'mirrored'}">
    ${side(from, stake)} ${to && html`<i>${say(CHALLENGE.versus)}</i> ${side(to, answer)}`}
  </div>`;
}
