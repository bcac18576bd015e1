import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { canPlay } from '../../../../../shared/maze-game/game.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { CODE_LENGTH, parseInviteCode } from '../../../../../shared/protocol/names.ts';
import type { Invite } from '../../../../../shared/protocol/objects.ts';
import { ACCOUNT } from '../../../../../shared/words/en/account.ts';
import { CHALLENGE } from '../../../../../shared/words/en/challenge.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { PAGES } from '../../../../../shared/words/en/pages.ts';
import { formatNumber } from '../../../../../shared/words/numbers.ts';
import { say } from '../../../../../shared/words/say.ts';
import { accountLinks, accountUrl } from '../../account/links.ts';
import { accept } from '../challenge-actions.ts';
import { odds } from '../odds.ts';
import { claim, forgetClaim, pendingClaim } from '../../../device/claims.ts';
import { type ChallengeView, challengesOfRun, findInvitation, Stored } from '../../../device/device.ts';
import { navigate } from '../../../base/router.ts';
import { avatar, playerGhost } from '../../../ui/actors.ts';
import { DeviceElement } from '../../../ui/device-element.ts';
import { modeName } from '../../../ui/mode-name.ts';
import { Remote } from '../../../ui/remote.ts';
import { emptyState, lostStall } from '../../../ui/scenes.ts';
import { steady } from '../../../ui/steady.ts';

/** The sender, the claimer and a friend who was sent the same run by name each have a challenge to go to. */
async function findOwnChallenge(code: string, runId = ''): Promise<ChallengeView | undefined> {
  return (await findInvitation(code)) ?? (await challengesOfRun(runId)).find(({ attemptId }) => attemptId);
}

/** What an invitation's link opens. Looking claims nothing, since a whole group chat may look. */
@customElement('invite-page')
export class InvitePage extends DeviceElement {
  @property() typedCode = '';
  private readonly remote = new Remote(this, 'GET /invites/:code');
  private readonly own = new Stored(this, findOwnChallenge, () => [this.code, this.remote.value?.runId]);

  private get code(): string {
    return parseInviteCode(this.typedCode) ?? '';
  }

  private get address(): string {
    return pageUrl('/c/:code', { code: this.code });
  }

  private get isSignedIn(): boolean {
    return this.snapshot.account !== null && this.snapshot.connection !== 'signed-out';
  }

  protected override willUpdate(): void {
    if (this.code) this.remote.follow({ code: this.code });
  }

  protected override updated(): void {
    if (this.isBusy) return;
    const own = this.own.value;
    if (own || (this.isSignedIn && this.remote.error?.code === 'not_found')) forgetClaim(this.code);
    if (own) this.show(own.id);
  }

  private show(challengeId: string): void {
    if (this.isConnected) navigate(pageUrl('/challenges/:id', { id: challengeId }), { replace: true });
  }

  protected override render(): TemplateResult | undefined {
    const { value: invite, error } = this.remote;
    if (!this.own.isRead || this.own.value) return undefined;
    const notice = error && this.remote.notice();
    const pending =
      pendingClaim() === this.code ? html`<p class="centred">${say(INVITATION.claimPending)}</p>` : '';
    if (invite) return html`<div class="page">${pending} ${this.offer(invite)} ${notice}</div>`;
    return html`<div class="page" aria-live="polite">
      <h1>${say(PAGES.invitation)}</h1>
      ${pending} ${this.code && error?.code !== 'not_found' ? this.remote.notice() : this.absence()}
    </div>`;
  }

  /** The server tells nobody but its claimer that a claimed code exists, and a guest may be that claimer. */
  private absence(): TemplateResult {
    const explain = (text: string, way: TemplateResult): TemplateResult =>
      emptyState(
        lostStall(),
        say(INVITATION.nothingToShow),
        text,
        html`${way} <a class="button" href=${pageUrl('/c')}>${say(PAGES.code)}</a>`,
      );
    const play = html`<a class="button" href=${pageUrl('/')}>${say(PAGES.playAGame)}</a>`;
    if (!this.code) return explain(say(INVITATION.malformed, { length: CODE_LENGTH }), play);
    if (this.isSignedIn) return explain(say(INVITATION.unavailable), play);
    const signIn = html`<a class="button mint" href=${accountUrl('/login', this.address)}
      >${say(ACCOUNT.signIn)}</a
    >`;
    return explain(say(INVITATION.signInToFind), html`${signIn} ${play}`);
  }

  private offer(invite: Invite): TemplateResult {
    const { from, stake, runId } = invite;
    return html`<section class="booth stack centred">
      ${avatar(playerGhost(from))}
      <h1>${say(INVITATION.challengesYou, { name: from })}</h1>
      <p class="neon">${formatNumber(stake)}</p>
      <p class="muted">${say(INVITATION.offer, { mode: modeName(invite) })}</p>
      ${
        canPlay(invite)
          ? html`<a
              class="button large ${this.isSignedIn ? '' : 'primary'}"
              href=${pageUrl('/', { race: runId, then: this.address })}
              >${say(INVITATION.race)}</a
            >`
          : html`<p class="problem">${say(CHALLENGE.updateToPlay)}</p>`
      }
      ${this.answers(invite)} ${this.problemLine()}
    </section>`;
  }

  private answers(invite: Invite): TemplateResult {
    if (!this.isSignedIn) {
      return html`<p class="muted">${say(INVITATION.needsName)}</p>
        <div class="row">${accountLinks(this.address)}</div>`;
    }
    const claimAnd = (next: (id: string) => unknown) => () =>
      this.perform(async () => next(await claim(this.code)));
    return html`${odds(invite)}
      <div class="row" ${steady()}>
        <button class="button primary" ?hidden=${!canPlay(invite)} @click=${claimAnd(accept)}>
          ${say(CHALLENGE.accept)}
        </button>
        <button class="button" @click=${claimAnd((id) => this.show(id))}>${say(INVITATION.claim)}</button>
      </div>`;
  }
}
