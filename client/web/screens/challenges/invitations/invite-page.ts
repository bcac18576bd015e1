import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { canPlay } from '../../../../../shared/maze-game/game.ts';
import { parseInviteCode } from '../../../../../shared/protocol/names.ts';
import type { Invite } from '../../../../../shared/protocol/objects.ts';
import { accountLinks } from '../../account/links.ts';
import { accept, odds } from '../challenge-actions.ts';
import { api, type ApiError, syncNow } from '../../../device/device.ts';
import { navigate } from '../../../base/router.ts';
import { avatar, playerGhost } from '../../../ui/actors.ts';
import { DeviceElement } from '../../../ui/device-element.ts';
import { modeName } from '../../../ui/format.ts';
import { emptyState, lostStall } from '../../../ui/scenes.ts';
import { heldInvitation, holdInvitation } from '../../../device/held-invitation.ts';

const UNAVAILABLE = 'This code is wrong, or its invitation has been used, withdrawn or has expired.';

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
    else this.failure = UNAVAILABLE;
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
      this.failure = reason === 'not_found' ? UNAVAILABLE : message;
    }
  }

  /** Resolves to the challenge's id, once the challenge is on the device. */
  private async claim(): Promise<string> {
    const { challenge } = await api('POST /invites/:code/claim', { code: this.code });
    await syncNow();
    return challenge.id;
  }

  private show(challengeId: string): void {
    if (this.isConnected) navigate(`/challenges/${challengeId}`, { replace: true });
  }

  protected override render(): TemplateResult {
    if (this.invite) return html`<div class="page">${this.offer(this.invite)}</div>`;
    const ways = html`<a class="button primary" href="/">Play a game</a>
      <a class="button" href="/c">Type a code</a>`;
    const state = this.failure
      ? emptyState(lostStall(), 'No challenge to show', this.failure, ways)
      : html`<p class="muted">Looking it up…</p>`;
    return html`<div class="page" aria-live="polite">
      <h1>Invitation</h1>
      ${state}
    </div>`;
  }

  private offer(invite: Invite): TemplateResult {
    const { from, stake, runId } = invite;
    return html`<section class="booth stack centred">
      ${avatar(playerGhost(from))}
      <h1>${from} challenges you</h1>
      <p class="neon">${stake}</p>
      <p class="muted">
        Match that score in ${modeName(invite)} and the points are yours. Fall short, and you pay them.
      </p>
      ${
        canPlay(invite)
          ? html`<a
              class="button large ${this.snapshot.account ? '' : 'primary'}"
              href="/?race=${runId}&then=/c/${this.code}"
              >Race it for free</a
            >`
          : html`<p class="problem">Update to play</p>`
      }
      ${this.answers(invite)} ${this.problemLine()}
    </section>`;
  }

  private answers(invite: Invite): TemplateResult {
    if (!this.snapshot.account) {
      return html`<p class="muted">To play for the stake, you need a name.</p>
        <div class="row">${accountLinks()}</div>`;
    }
    const claimAnd = (next: (id: string) => unknown) => () =>
      this.perform(async () => next(await this.claim()));
    return html`${odds(invite)}
      <div class="row">
        <button class="button primary" ?hidden=${!canPlay(invite)} @click=${claimAnd(accept)}>Accept</button>
        <button class="button" @click=${claimAnd((id) => this.show(id))}>Claim for later</button>
      </div>`;
  }
}
