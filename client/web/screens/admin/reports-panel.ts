import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { Case } from '../../../../shared/protocol/admin.ts';
import type { ReplyOf } from '../../../../shared/protocol/routes.ts';
import { api } from '../../device/device.ts';
import { emptyState, quietStall } from '../../ui/scenes.ts';
import { digits, when } from './format.ts';
import { accountLink, accountUrl, runName } from './links.ts';
import { Panel, textField } from './panel.ts';

type Reports = ReplyOf<'GET /admin/reports'>;

@customElement('admin-reports')
export class ReportsPanel extends Panel<Reports> {
  protected override fetch(): Promise<Reports> {
    return api('GET /admin/reports');
  }

  protected override show({ cases, total }: Reports): TemplateResult {
    if (total === 0)
      return emptyState(
        quietStall(),
        'No reports',
        'Names, leagues and runs that players report turn up here.',
      );
    return html`<ul class="stack">
        ${repeat(
          cases,
          ({ kind, id }) => kind + id,
          (each) => this.card(each),
        )}
      </ul>
      ${total > cases.length ? html`<small class="centred">${digits(total - cases.length)} more wait behind these.</small>` : ''}`;
  }

  private card(reported: Case): TemplateResult {
    const { kind, id, count, reports } = reported;
    return html`<li class="card stack">
      <div>${heading(reported)}</div>
      <ul class="reasons">
        ${reports.map(({ reason, reporter, at }) => html`<li><em class="tag bad">${reason}</em> ${reporter} <small>${when(at)}</small></li>`)}
        ${count > reports.length ? html`<li><small>and ${digits(count - reports.length)} more</small></li>` : ''}
      </ul>
      ${kind === 'league' ? this.leagueForm(id) : ''}
      <div class="row">
        ${this.remedies(reported)} ${this.actionButton('Dismiss', { action: 'dismiss', kind, id })}
      </div>
    </li>`;
  }

  private leagueForm(id: string): TemplateResult {
    const rename = this.onSubmit<'name'>(({ name }) =>
      this.actAndRefresh({ action: 'rename-league', id, name }),
    );
    return html`<form class="inline" @submit=${rename}>
      ${textField('New league name', 'name')}
      <button class="button">Rename</button>
    </form>`;
  }

  private remedies({ kind, id, username, name, run }: Case): unknown[] {
    if (kind === 'name') {
      return [
        name && this.actionButton('Clear display name', { action: 'clear-display-name', username }),
        html`<a class="button" href=${accountUrl(username)}>Rename or disable</a>`,
      ];
    }
    if (!run) return [];
    return [
      html`<a class="button" href=${pageUrl('/runs/:id', { id })}>Watch</a>`,
      this.actionButton('Remove', { action: 'remove-run', id }, `the run of ${runName(run)}`, 'danger'),
    ];
  }
}

function heading({ kind, username, name, run }: Case): TemplateResult {
  switch (kind) {
    case 'name':
      return html`<small>A name</small>
        <h2>${username}</h2>
        ${name && html`<p><bdi>${name}</bdi></p>`}`;
    case 'league':
      return html`<small>A league of ${accountLink(username)}</small>
        <h2><bdi>${name}</bdi></h2>`;
    case 'run':
      return html`<small>A run by ${accountLink(username)}</small>
        <h2>${run && runName(run)}</h2>`;
  }
}
