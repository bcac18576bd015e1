import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { canPlay } from '../../../../../shared/maze-game/game.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import type { Invite } from '../../../../../shared/protocol/objects.ts';
import { CHALLENGE } from '../../../../../shared/words/en/challenge.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { PAGES } from '../../../../../shared/words/en/pages.ts';
import { formatNumber } from '../../../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../../../shared/words/say.ts';
import { accountLinks } from '../../account/links.ts';
import { acceptChallenge } from '../accepting.ts';
import { odds } from '../odds.ts';
import { claim, forgetClaim, pendingClaim } from '../../../device/claims.ts';
import { type ChallengeView, challengesOfRun, findInvitation, Stored } from '../../../device/device.ts';
import { avatar, playerGhost } from '../../../ui/actors.ts';
import { modeName } from '../../../ui/mode-name.ts';
import { playerLink } from '../../../ui/player-name.ts';
import { Remote } from '../../../ui/remote.ts';
import { steady } from '../../../ui/steady.ts';
import { CodeElement } from './code-element.ts';
import { findOtherPage } from './other-codes.ts';

/** The sender, the claimer and a friend who was sent the same run by name each have a challenge to go to. */
async function findOwnChallenge(code: string, runId = ''): Promise<ChallengeView | undefined> {
  return (await findInvitation(code)) ?? (await challengesOfRun(runId)).find(({ attemptId }) => attemptId);
}

/** What an invitation's link opens. Looking claims nothing, since a whole group chat may look. */
@customElement('invite-page')
export class InvitePage extends CodeElement {
  private readonly remote = new Remote(this, 'GET /invites/:code');
  private readonly own = new Stored(this, findOwnChallenge, () => [this.code, this.remote.value?.runId]);
  /** Whether a code that is no challenge's has been tried as any other kind. */
  @state() private otherKinds: 'untried' | 'trying' | 'tried' = 'untried';

  protected override get address(): string {
    return pageUrl('/c/:code', { code: this.code });
  }

  protected override willUpdate(): void {
    if (this.code) this.remote.follow({ code: this.code });
    if (this.remote.error?.code === 'not_found' && this.otherKinds === 'untried') void this.tryOtherKinds();
  }

  private async tryOtherKinds(): Promise<void> {
    this.otherKinds = 'trying';
    const page = await findOtherPage(this.code);
    if (page) this.giveWayTo(page);
    else this.otherKinds = 'tried';
  }

  protected override updated(): void {
    if (this.isBusy) return;
    const own = this.own.value;
    if (own || (this.isSignedIn && this.remote.error?.code === 'not_found')) forgetClaim(this.code);
    if (own) this.show(own.id);
  }

  private show(challengeId: string): void {
    this.giveWayTo(pageUrl('/challenges/:id', { id: challengeId }));
  }

  protected override render(): TemplateResult | undefined {
    const { value: invite, error } = this.remote;
    if (!this.own.isRead || this.own.value || this.otherKinds === 'trying') return undefined;
    const notice = error && this.remote.notice();
    const pending =
      pendingClaim() === this.code ? html`<p class="centred">${say(INVITATION.claimPending)}</p>` : '';
    if (invite) return html`<div class="page">${pending} ${this.offer(invite)} ${notice}</div>`;
    return html`<div class="page" aria-live="polite">
      <h1>${say(PAGES.invitation)}</h1>
      ${pending} ${this.code && error?.code !== 'not_found' ? this.remote.notice() : this.absence()}
    </div>`;
  }

  private offer(invite: Invite): TemplateResult {
    const { from, stake, runId } = invite;
    const race = canPlay(invite)
      ? html`<a
          class="button ${this.isSignedIn ? 'quiet' : 'primary large'}"
          href=${pageUrl('/', { race: runId, then: this.address })}
          >${say(INVITATION.race)}</a
        >`
      : html`<p class="problem">${say(CHALLENGE.updateToPlay)}</p>`;
    return html`<section class="booth stack centred">
      ${avatar(playerGhost(from))}
      <h1>${sayWith(INVITATION.challengesYou, { name: playerLink(from) })}</h1>
      <p class="neon">${formatNumber(stake)}</p>
      <p class="muted">${say(INVITATION.offer, { mode: modeName(invite) })}</p>
      ${this.isSignedIn ? [this.answers(invite), race] : [race, this.waysIn()]} ${this.problemLine()}
    </section>`;
  }

  private waysIn(): TemplateResult {
    return html`<p class="muted">${say(INVITATION.needsName)}</p>
      <div class="row">${accountLinks(this.address)}</div>`;
  }

  private answers(invite: Invite): TemplateResult {
    const claimAnd = (next: (id: string) => unknown) => () =>
      this.perform(async () => next(await claim(this.code)));
    return html`${odds(invite)}
      <div class="row" ${steady()}>
        <button class="button primary" ?hidden=${!canPlay(invite)} @click=${claimAnd(acceptChallenge)}>
          ${say(CHALLENGE.accept)}
        </button>
        <button class="button" @click=${claimAnd((id) => this.show(id))}>${say(INVITATION.claim)}</button>
      </div>`;
  }
}
