import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHOICES } from '../../../../shared/words/en/choices.ts';
import { MEMBERS } from '../../../../shared/words/en/league.ts';
import { LEAGUES } from '../../../../shared/words/en/leagues.ts';
import { say } from '../../../../shared/words/say.ts';
import { formatZone } from '../../../../shared/words/zones.ts';
import { navigate } from '../../base/router.ts';
import { save } from '../../device/device.ts';
import type { KnownLeague } from '../../device/leagues.ts';
import { choice } from '../../ui/choices.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import '../../ui/report-button.ts';
import { nameField, readName } from './name-field.ts';

/** A member's own choices, and the owner's. Each is a mutation, so each works offline. */
@customElement('league-settings')
export class LeagueSettings extends DeviceElement {
  @property({ attribute: false }) league!: KnownLeague;

  private readonly rename = this.onSubmit<'name'>(async (fields) => {
    const name = readName(fields.name);
    if (name !== this.league.name) await save({ type: 'league.rename', leagueId: this.league.id, name });
    scrollTo(0, 0);
  });

  private get isOwner(): boolean {
    return this.league.owner === this.snapshot.account?.username;
  }

  protected override render(): TemplateResult {
    const { id: leagueId, name, muted, timeZone, relaxed } = this.league;
    const alerts = [
      [false, say(CHOICES.on)],
      [true, say(CHOICES.muted)],
    ] as const;
    const mute = (isMuted: boolean): void =>
      void this.perform(() => save({ type: 'league.mute', leagueId, muted: isMuted }));
    return html`<section class="card stack">
      <h2>${say(MEMBERS.settings)}</h2>
      <small>${say(LEAGUES.zone, { zone: formatZone(timeZone) })}</small>
      ${relaxed ? html`<small>${say(MEMBERS.relaxed)}</small>` : ''}
      ${choice(say(MEMBERS.alerts), alerts, muted, mute)} ${this.isOwner ? this.ownersControls() : ''}
      ${this.problemLine()}
      ${this.asking('league.leave', say(MEMBERS.leave), say(MEMBERS.leaveTitle, { league: name }), this.leaving())}
      ${this.isOwner ? this.asking('league.close', say(MEMBERS.close), say(MEMBERS.closeTitle, { league: name }), say(MEMBERS.closeText)) : ''}
      ${this.isOwner ? '' : html`<report-button kind="league" .subject=${leagueId}></report-button>`}
    </section>`;
  }

  private ownersControls(): TemplateResult {
    return html`<form class="stack" @submit=${this.rename}>
        ${nameField(this.league.name)} <button class="button">${say(MEMBERS.rename)}</button>
      </form>
      ${this.asking('league.renew', say(MEMBERS.renew), say(MEMBERS.renewTitle), say(MEMBERS.renewText))}`;
  }

  private leaving(): string {
    if (this.league.members.length === 1) return say(MEMBERS.leaveAsLast);
    return say(this.isOwner ? MEMBERS.leaveAsOwner : MEMBERS.leaveText);
  }

  /** A button that asks before it acts. */
  private asking(
    type: `league.${'renew' | 'leave' | 'close'}`,
    action: string,
    title: string,
    text: string,
  ): TemplateResult {
    const isParting = type !== 'league.renew';
    const act = async (): Promise<void> => {
      if (!(await confirmInSheet({ title, text, action }))) return;
      await save({ type, leagueId: this.league.id });
      if (isParting) navigate(pageUrl('/leagues'), { replace: true });
      else scrollTo(0, 0);
    };
    return html`<button class="button ${isParting ? 'parting' : ''}" @click=${() => this.perform(act)}>
      ${action}
    </button>`;
  }
}
