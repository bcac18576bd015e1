import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { HostCode } from '../../../../shared/protocol/admin.ts';
import { CODE_DEFAULTS, MAX_CODE_DAYS, MAX_CODE_USES } from '../../../../shared/protocol/moderation.ts';
import { api } from '../../device/device.ts';
import { countOf, digits, when } from './format.ts';
import { Panel } from './panel.ts';

@customElement('admin-codes')
export class CodesPanel extends Panel<HostCode[]> {
  protected override async fetch(): Promise<HostCode[]> {
    return (await api('GET /admin/codes')).codes;
  }

  protected override show(codes: HostCode[]): TemplateResult {
    const make = this.onSubmit<'days' | 'uses'>(({ days, uses }) =>
      this.actAndRefresh({ action: 'make-code', days: Number(days), uses: Number(uses) }),
    );
    return html`<form class="card stack" @submit=${make}>
        <h2>Invitation codes</h2>
        <p class="muted">Where registration is by invitation, a code lets newcomers make accounts.</p>
        <div class="inline">
          ${numberField('Uses', 'uses', MAX_CODE_USES)} ${numberField('Days', 'days', MAX_CODE_DAYS)}
        </div>
        <button class="button primary">Make a code</button>
      </form>
      <ul class="stack">
        ${repeat(
          codes,
          ({ code }) => code,
          (each) => this.card(each),
        )}
      </ul>`;
  }

  private card({ code, uses, usesLeft, expiresAt }: HostCode): TemplateResult {
    return html`<li class="card stack">
      <div>
        <p class="code">${code}</p>
        <small>${digits(usesLeft)} of ${countOf(uses, 'use')} left · until ${when(expiresAt)}</small>
      </div>
      <div class="row">
        <share-button
          label="Share link"
          .text=${location.origin + pageUrl('/register', { code })}
        ></share-button>
        ${this.actionButton('Revoke', { action: 'revoke-code', code }, code)}
      </div>
    </li>`;
  }
}

const numberField = (label: string, name: keyof typeof CODE_DEFAULTS, max: number): TemplateResult =>
  html`<label class="field">
    ${label}
    <input
      name=${name}
      type="number"
      inputmode="numeric"
      min="1"
      max=${max}
      value=${CODE_DEFAULTS[name]}
      required
    />
  </label>`;
