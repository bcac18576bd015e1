import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { NamedPlayer } from '../../../../shared/protocol/profiles.ts';
import { SEARCH } from '../../../../shared/words/en/search.ts';
import { say } from '../../../../shared/words/say.ts';
import { navigate } from '../../base/router.ts';
import { api, type ApiError } from '../../device/device.ts';
import { avatar, lantern, playerGhost } from '../../ui/actors.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { bothNames, profileUrl } from '../../ui/player-name.ts';
import { recentOpponents } from '../challenges/suggestions.ts';
import './search-page.css';

const TYPING_PAUSE_MS = 200;
const OPPONENTS_LISTED = 10;

/** Finds any player by name. Until something is typed, and offline, it lists recent opponents. */
@customElement('search-page')
export class SearchPage extends DeviceElement {
  /** What is typed. It stays in the address, so that Back returns to the results. */
  @property() name = '';
  /** The server's answer to the last search that it has answered. */
  @state() private found?: NamedPlayer[];
  private timer?: number;

  protected override firstUpdated(): void {
    if (this.name) void this.search();
    else this.querySelector('input')?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  private type(event: InputEvent): void {
    this.name = (event.target as HTMLInputElement).value;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.search(), TYPING_PAUSE_MS);
  }

  private async search(): Promise<void> {
    const name = this.name.trim();
    clearTimeout(this.timer);
    history.replaceState(history.state, '', pageUrl('/players', { name: name || undefined }));
    const reply = name ? await api('GET /players', { name }).catch((error: ApiError) => error) : undefined;
    if (name !== this.name.trim()) return;
    this.problem = reply instanceof Error ? reply.message : '';
    this.found = reply instanceof Error ? undefined : reply?.players;
  }

  /** Enter opens the profile if there is only one to choose. */
  private readonly submit = this.onSubmit(async () => {
    await this.search();
    if (this.found?.length === 1 && this.isConnected) navigate(profileUrl(this.found[0].username));
  });

  protected override render(): TemplateResult {
    const { found } = this;
    const players = found ?? recentOpponents(this.snapshot, this.name).slice(0, OPPONENTS_LISTED);
    return html`<div class="page">
      <h1>${say(SEARCH.title)}</h1>
      <form role="search" @submit=${this.submit}>
        <label class="field">
          ${say(SEARCH.field)}
          <input
            type="search"
            dir="auto"
            .value=${this.name}
            maxlength="200"
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck="false"
            @input=${this.type}
          />
        </label>
      </form>
      ${this.problemLine()}
      <p class="muted" role="status">${this.caption(players.length)}</p>
      ${
        players.length === 0
          ? nothing
          : html`<ul class="card rows">
              ${players.map((player) => this.row(player))}
            </ul>`
      }
    </div>`;
  }

  private caption(count: number): string {
    if (this.found) return count === 0 ? say(SEARCH.nobody) : say(SEARCH.found, { count });
    if (count > 0) return say(SEARCH.recent);
    return this.problem ? '' : say(SEARCH.hint);
  }

  private row(player: NamedPlayer): TemplateResult {
    const { username } = player;
    const isMe = username === this.snapshot.account?.username;
    return html`<li>
      <a href=${profileUrl(username)}>
        ${avatar(isMe ? lantern() : playerGhost(username))} <span>${bothNames(player)}</span>
      </a>
    </li>`;
  }
}
