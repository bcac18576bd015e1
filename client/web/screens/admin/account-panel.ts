import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { Dossier } from '../../../../shared/protocol/admin.ts';
import { api } from '../../device/device.ts';
import { when, withSign } from './format.ts';
import { accountUrl, runName } from './links.ts';
import { Panel, textField } from './panel.ts';
import { badges, standing } from './players-panel.ts';

/** One player, and all that can be done to them. */
@customElement('admin-account')
export class AccountPanel extends Panel<Dossier> {
  @property() username = '';

  protected override fetch(): Promise<Dossier> {
    return api('GET /admin/players/:username', { username: this.username });
  }

  private async rename(username: string, newName: string): Promise<void> {
    if (!(await this.act({ action: 'rename', username, newName }))) return;
    this.username = newName;
    // Navigating would make the panel anew, without the outcome.
    history.replaceState(null, '', accountUrl(newName));
    this.querySelector('form')?.reset();
    await this.refresh();
  }

  protected override show(dossier: Dossier): TemplateResult {
    const { username, displayName, runs, results } = dossier;
    return html`<section class="card stack">
        <div>
          <h2>${username} ${badges(dossier)}</h2>
          ${displayName && html`<p><bdi>${displayName}</bdi></p>`}
          <small>${standing(dossier)}</small>
        </div>
        <div class="row">${this.accountActions(dossier)}</div>
        <form
          class="inline"
          ?hidden=${dossier.isAdmin}
          @submit=${this.onSubmit<'name'>(({ name }) => this.rename(username, name.trim()))}
        >
          ${textField('New username', 'name')}
          <button class="button">Rename</button>
        </form>
      </section>
      ${listCard(
        'Best and latest runs',
        runs.map((run) => this.runRow(run)),
      )}
      ${listCard(
        'Latest results',
        results.map((result) => this.resultRow(result)),
      )}`;
  }

  private accountActions({ username, displayName, status, isAdmin }: Dossier): unknown[] {
    const clear =
      displayName && this.actionButton('Clear display name', { action: 'clear-display-name', username });
    if (status === 'disabled')
      return [this.actionButton('Enable', { action: 'enable', username }, '', 'mint'), clear];
    if (isAdmin)
      return [
        clear,
        html`<small>An admin is renamed, disabled or given a reset code only by command.</small>`,
      ];
    return [
      this.actionButton('Give a reset code', { action: 'reset-code', username }),
      clear,
      this.actionButton('Disable', { action: 'disable', username }, '', 'danger'),
    ];
  }

  private runRow(run: Dossier['runs'][number]): TemplateResult {
    const { id, recordedAt } = run;
    return html`<li>
      <a href=${pageUrl('/runs/:id', { id })}
        ><span><u>${runName(run)}</u> <small>${when(recordedAt)}</small></span></a
      >
      ${this.actionButton('Remove', { action: 'remove-run', id }, `the run of ${runName(run)}`, 'quiet')}
    </li>`;
  }

  private resultRow({
    kind,
    id,
    opponent,
    outcome,
    change,
    closedAt,
  }: Dossier['results'][number]): TemplateResult {
    const verb = { won: 'Beat', lost: 'Lost to', drew: 'Drew with' }[outcome];
    return html`<li>
      <span>
        ${verb} ${opponent}
        <small
          >${withSign(change)} ${kind === 'duel' ? 'rating, in a duel' : 'points'} · ${when(closedAt)}</small
        >
      </span>
      ${this.actionButton('Void', { action: 'void', id }, `the ${kind} with ${opponent}`, 'quiet')}
    </li>`;
  }
}

const listCard = (title: string, rows: TemplateResult[]): TemplateResult =>
  html`<section class="card">
    <h2>${title}</h2>
    ${
      rows.length > 0
        ? html`<ul class="rows">
            ${rows}
          </ul>`
        : html`<p class="muted">None.</p>`
    }
  </section>`;
