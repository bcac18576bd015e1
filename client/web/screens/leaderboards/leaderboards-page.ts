import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DAY_MS } from '../../../../shared/challenges/deadlines.ts';
import type { Leaderboard, LeaderboardEntry } from '../../../../shared/protocol/objects.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { icon, PLAY_ICON } from '../../base/icons.ts';
import { Remote } from '../../ui/remote.ts';
import { emptyState, waitingStall } from '../../ui/scenes.ts';
import { podium } from './podium.ts';
import './leaderboards.css';

const LINKS = {
  Points: '/leaderboards',
  Classic: '/leaderboards?board=classic',
  Daily: '/leaderboards?board=daily',
};

const dailyBoard = (daysAgo: number): string =>
  `daily-${new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10)}`;

@customElement('leaderboards-page')
export class LeaderboardsPage extends DeviceElement {
  /** `points`, `classic`, `daily` for today's, or `daily-<date>`. */
  @property() board = 'points';
  private readonly remote = new Remote(this, 'GET /leaderboards/:board');

  protected override willUpdate(): void {
    this.remote.follow({ board: this.board === 'daily' ? dailyBoard(0) : this.board });
  }

  protected override render(): TemplateResult {
    const kind = Object.keys(LINKS).find((name) => this.board.startsWith(name.toLowerCase())) ?? '';
    const { value } = this.remote;
    const otherDay =
      this.board === 'daily'
        ? html`<a class="button quiet" href="?board=${dailyBoard(1)}">See yesterday</a>`
        : html`<a class="button quiet" href=${LINKS.Daily}>See today</a>`;
    return html`<div class="page">
      <h1>Leaderboards</h1>
      ${chipLinks('Boards', LINKS, kind)} ${this.remote.notice()} ${value && this.table(value, kind)}
      ${kind === 'Daily' ? otherDay : ''}
    </div>`;
  }

  private table({ entries, me }: Leaderboard, kind: string): TemplateResult {
    if (entries.length === 0) {
      const mode = kind === 'Daily' ? 'daily' : 'classic';
      const play = html`<a class="button primary" href="/?mode=${mode}">Play a game</a>`;
      return emptyState(waitingStall(), 'The top spot is free', 'Nobody is on this board yet.', play);
    }
    const username = this.snapshot.account?.username;
    const isListed = entries.some((entry) => entry.username === username);
    const lines = me && !isListed ? [...entries, me] : entries;
    return html`<div>
      ${podium(entries, username)}
      <ol class="card rows">
        ${lines.map((entry) => row(entry, entry.username === username))}
      </ol>
    </div>`;
  }
}

function row({ rank, username, score, runId }: LeaderboardEntry, isMe: boolean): TemplateResult {
  return html`<li aria-current=${isMe || nothing}>
    <a href=${runId ? `/runs/${runId}` : `/players/${username}`}>
      <i>${rank}</i> <span>${username}${isMe ? ' (you)' : ''}</span>
      <b>${score}</b> ${runId && icon(PLAY_ICON)}
    </a>
  </li>`;
}
