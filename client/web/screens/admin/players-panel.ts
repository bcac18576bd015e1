import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Account } from '../../../../shared/protocol/admin.ts';
import type { ReplyOf } from '../../../../shared/protocol/routes.ts';
import { api } from '../../device/device.ts';
import { countOf, day } from './format.ts';
import { accountUrl } from './links.ts';
import { Panel } from './panel.ts';

type Page = ReplyOf<'GET /admin/players'>;

export const badges = ({ isAdmin, status }: Account): TemplateResult =>
  html`${isAdmin ? html`<em class="tag">admin</em>` : ''}
  ${status === 'disabled' ? html`<em class="tag bad">disabled</em>` : ''}`;

export const standing = ({ points, createdAt }: Account): string =>
  `${countOf(points, 'point')} · joined ${day(createdAt)}`;

@customElement('admin-players')
export class PlayersPanel extends Panel<Page> {
  private query = '';

  protected override fetch(): Promise<Page> {
    return api('GET /admin/players', { q: this.query });
  }

  private async fetchMore({ players }: Page): Promise<void> {
    const next = await api('GET /admin/players', { q: this.query, after: players.at(-1)?.username });
    this.data = { ...next, players: [...players, ...next.players] };
  }

  protected override show(page: Page): TemplateResult {
    const search = this.onSubmit<'q'>(({ q }) => {
      this.query = q;
      return this.refresh();
    });
    return html`<form class="inline" role="search" @submit=${search}>
        <label class="field">
          Any part of a name
          <input
            name="q"
            type="search"
            dir="auto"
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
          />
        </label>
        <button class="button">Search</button>
      </form>
      ${
        page.players.length > 0
          ? html`<ul class="rows card">
              ${page.players.map(row)}
            </ul>`
          : html`<p class="muted centred">No name has that in it.</p>`
      }
      ${page.more ? html`<button class="button" @click=${() => this.perform(() => this.fetchMore(page))}>Show more</button>` : ''}`;
  }
}

function row(account: Account): TemplateResult {
  const { username, displayName } = account;
  return html`<li>
    <a href=${accountUrl(username)}>
      <span>
        ${username} ${displayName && html`<bdi class="muted">${displayName}</bdi>`}
        <small>${standing(account)}</small>
      </span>
      ${badges(account)}
    </a>
  </li>`;
}
