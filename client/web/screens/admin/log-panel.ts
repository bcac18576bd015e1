import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LogEntry } from '../../../../shared/protocol/admin.ts';
import { actorOf } from '../../../../shared/protocol/moderation.ts';
import type { ReplyOf } from '../../../../shared/protocol/routes.ts';
import { api } from '../../device/device.ts';
import { when } from './format.ts';
import { Panel } from './panel.ts';

type Page = ReplyOf<'GET /admin/log'>;

@customElement('admin-log')
export class LogPanel extends Panel<Page> {
  protected override fetch(): Promise<Page> {
    return api('GET /admin/log');
  }

  private async fetchMore({ entries }: Page): Promise<void> {
    const next = await api('GET /admin/log', { before: String(entries.at(-1)?.number) });
    this.data = { ...next, entries: [...entries, ...next.entries] };
  }

  protected override show(page: Page): TemplateResult {
    return html`<ul class="rows card">
        ${page.entries.map(row)}
      </ul>
      ${page.more ? html`<button class="button" @click=${() => this.perform(() => this.fetchMore(page))}>Show more</button>` : ''}`;
  }
}

const row = (entry: LogEntry): TemplateResult =>
  html`<li>
    <span>
      <em class="tag">${entry.action}</em> ${entry.player}
      ${entry.detail && html`<small class="detail">${entry.detail}</small>`}
      <small>${actorOf(entry)} · ${when(entry.at)}</small>
    </span>
  </li>`;
