import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { canPlay } from '../../../../../shared/maze-game/game.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { parseInviteCode } from '../../../../../shared/protocol/names.ts';
import type { Invite } from '../../../../../shared/protocol/objects.ts';
import { CHALLENGE } from '../../../../../shared/words/en/challenge.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { PAGES } from '../../../../../shared/words/en/pages.ts';
import { formatNumber } from '../../../../../shared/words/numbers.ts';
import { say } from '../../../../../shared/words/say.ts';
import { accountLinks } from '../../account/links.ts';
import { accept, odds } from '../challenge-actions.ts';
import { api, type ApiError, syncNow } from '../../../device/device.ts';
import { navigate } from '../../../base/router.ts';
import { avatar, playerGhost } from '../../../ui/actors.ts';
import { DeviceElement } from '../../../ui/device-element.ts';
import { modeName } from '../../../ui/mode-name.ts';
import { emptyState, lostStall } from '../../../ui/scenes.ts';
import { heldInvitation, holdInvitation } from '../../../device/held-invitation.ts';

/** What an invitation's link opens. Looking claims nothing, since a whole group chat may look. */
@customElement('invite-page')
export class InvitePage extends DeviceElement {
  @property() typedCode = '';
  @state() private invite?: Invite;
  @state() private failure = '';

  private get code(): string {
    return parseInviteCode(this.typedCode) ?? '';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.code) void this.open();
    else this.failure = say(INVITATION.unavailable);
  }

  private async open(): Promise<void> {
    const { code } = this;
    const { account, challenges } = this.snapshot;
    const own = challenges.find((challenge) => challenge.code === code);
    if (own) return this.show(own.id);
    const cameForIt = account && heldInvitation() === code;
    holdInvitation('');
    try {
      if (cameForIt) return this.show(await this.claim());
      const invite = await api('GET /invites/:code', { code });
      const claimed = challenges.find(({ runId, to }) => runId === invite.runId && to === account?.username);
      if (claimed) return this.show(claimed.id);
      this.invite = invite;
      if (!account) holdInvitation(code);
    } catch (error) {
      const { code: reason, message } = error as ApiError;
      this.failure = reason === 'not_found' ? say(INVITATION.unavailable) : message;
    }
  }

  /** Resolves to the challenge's id, once the challenge is on the device. */
  private async claim(): Promise<string> {
    const { challenge } = await api('POST /invites/:code/claim', { code: this.code });
    await syncNow();
    return challenge.id;
  }

  private show(challengeId: string): void {
    if (this.isConnected) navigate(pageUrl('/challenges/:id', { id: challengeId }), { replace: true });
  }

  protected override render(): TemplateResult {
    if (this.invite) return html`<div class="page">${this.offer(this.invite)}</div>`;
    const ways = html`<a class="button primary" href=${pageUrl('/')}>${say(PAGES.playAGame)}</a>
      <a class="button" href=${pageUrl('/c')}>${say(PAGES.code)}</a>`;
    const state = this.failure
      ? emptyState(lostStall(), say(INVITATION.nothingToShow), this.failure, ways)
      : html`<p class="muted">${say(PAGES.lookingUp)}</p>`;
    return html`<div class="page" aria-live="polite">
      <h1>${say(PAGES.invitation)}</h1>
      ${state}
    </div>`;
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
              class="button large ${this.snapshot.account ? '' : 'primary'}"
              href=${pageUrl('/', { race: runId, then: pageUrl('/c/:code', { code: this.code }) })}
              >${say(INVITATION.race)}</a
            >`
          : html`<p class="problem">${say(CHALLENGE.updateToPlay)}</p>`
      }
      ${this.answers(invite)} ${this.problemLine()}
    </section>`;
  }

  private answers(invite: Invite): TemplateResult {
    if (!this.snapshot.account) {
      return html`<p class="muted">${say(INVITATION.needsName)}</p>
        <div class="row">${accountLinks()}</div>`;
    }
    const claimAnd = (next: (id: string) => unknown) => () =>
      this.perform(async () => next(await this.claim()));
    return html`${odds(invite)}
      <div class="row">
        <button class="button primary" ?hidden=${!canPlay(invite)} @click=${claimAnd(accept)}>
          ${say(CHALLENGE.accept)}
        </button>
        <button class="button" @click=${claimAnd((id) => this.show(id))}>${say(INVITATION.claim)}</button>
      </div>`;
  }
}
