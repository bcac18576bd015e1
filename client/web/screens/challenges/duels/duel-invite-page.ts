import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import type { DuelInvite } from '../../../../../shared/protocol/duels.ts';
import { CHALLENGE } from '../../../../../shared/words/en/challenge.ts';
import { DUEL_LINK, UNRATED_REASONS } from '../../../../../shared/words/en/duel.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { PAGES } from '../../../../../shared/words/en/pages.ts';
import { say, sayWith } from '../../../../../shared/words/say.ts';
import { api, findDuel, findDuelByCode, Stored, syncNow } from '../../../device/device.ts';
import { paceChoice } from '../../../ui/choices.ts';
import { playerLink } from '../../../ui/player-name.ts';
import { Remote } from '../../../ui/remote.ts';
import { steady } from '../../../ui/steady.ts';
import { accountLinks } from '../../account/links.ts';
import { acceptDuel } from '../accepting.ts';
import { CodeElement } from '../invitations/code-element.ts';
import { faceOff } from './face-off.ts';

/** What a duel's link opens. Looking claims nothing, since a whole group chat may look. */
@customElement('duel-invite-page')
export class DuelInvitePage extends CodeElement {
  private readonly remote = new Remote(this, 'GET /duel-invites/:code');
  private readonly own = new Stored(this, findDuelByCode, () => [this.code]);

  protected override get address(): string {
    return pageUrl('/d/:code', { code: this.code });
  }

  protected override willUpdate(): void {
    if (this.code) this.remote.follow({ code: this.code });
  }

  protected override updated(): void {
    if (this.own.value) this.show(this.own.value.id);
  }

  private show(id: string): void {
    this.giveWayTo(pageUrl('/duels/:id', { id }));
  }

  /** Its claimer may come back to the link, and then the duel may be past accepting. */
  private async claim(isAccepting: boolean): Promise<void> {
    const { id } = (await api('POST /duel-invites/:code/claim', { code: this.code })).duel;
    await syncNow();
    if (isAccepting && (await findDuel(id))?.result.kind === 'open') await acceptDuel(id);
    else this.show(id);
  }

  protected override render(): TemplateResult | undefined {
    const { value: invite, error } = this.remote;
    if (!this.own.isRead || this.own.value) return undefined;
    if (invite) return html`<div class="page">${this.offer(invite)} ${error && this.remote.notice()}</div>`;
    return html`<div class="page" aria-live="polite">
      <h1>${say(PAGES.invitation)}</h1>
      ${this.code && error?.code !== 'not_found' ? this.remote.notice() : this.absence()}
    </div>`;
  }

  private offer({ from, relaxed }: DuelInvite): TemplateResult {
    return html`<section class="booth stack centred" aria-busy=${this.isBusy}>
      ${faceOff(from)}
      <h1>${sayWith(DUEL_LINK.duelsYou, { name: playerLink(from) })}</h1>
      <p class="muted">${say(DUEL_LINK.offer)}</p>
      ${relaxed ? paceChoice() : nothing} ${this.answers()} ${this.problemLine()}
      <a class="button quiet" href=${pageUrl('/', { mode: 'rush', then: this.address })}
        >${say(DUEL_LINK.warmUp)}</a
      >
      <small>${say(relaxed ? UNRATED_REASONS.relaxed : UNRATED_REASONS.link)}</small>
    </section>`;
  }

  private answers(): TemplateResult {
    if (!this.isSignedIn) {
      return html`<p>${say(DUEL_LINK.needsName)}</p>
        <div class="row">${accountLinks(this.address)}</div>`;
    }
    return html`<p>${say(DUEL_LINK.final)}</p>
      <div class="row" ${steady()}>
        <button class="button primary" @click=${() => this.perform(() => this.claim(true))}>
          ${say(CHALLENGE.accept)}
        </button>
        <button class="button" @click=${() => this.perform(() => this.claim(false))}>
          ${say(INVITATION.claim)}
        </button>
      </div>`;
  }
}
