import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODE_TABLE, MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { POINTS_BOARD } from '../../../../shared/protocol/names.ts';
import type { Leaderboard, LeaderboardEntry } from '../../../../shared/protocol/objects.ts';
import { formatDay, formatTime, fromNow } from '../../../../shared/words/dates.ts';
import { LEADERBOARDS } from '../../../../shared/words/en/leaderboards.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon, PLAY_ICON } from '../../base/icons.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { boldNumber } from '../../ui/figures.ts';
import { Remote } from '../../ui/remote.ts';
import { emptyState, waitingStall } from '../../ui/scenes.ts';
import { type Board, dayAfter, findBoard, utcDate } from './boards.ts';
import { podium } from './podium.ts';
import './leaderboards.css';

const boardUrl = (board?: string): string => pageUrl('/leaderboards', { board });

@customElement('leaderboards-page')
export class LeaderboardsPage extends DeviceElement {
  /** As the address has it: `points`, a mode's board, or `daily-<date>`. */
  @property() board = '';
  private readonly remote = new Remote(this, 'GET /leaderboards/:board');
  private today = '';

  /** Each renewal comes through here, so a Daily board that is left open turns with the day. */
  protected override willUpdate(): void {
    this.today = utcDate(Date.now());
    this.remote.follow({ board: findBoard(this.board, this.today).name });
  }

  protected override render(): TemplateResult {
    const board = findBoard(this.board, this.today);
    const { value } = this.remote;
    return html`<div class="page">
      <h1>${say(PAGES.leaderboards)}</h1>
      ${boardLinks(board)} ${board.date && dayHeading(board.date, this.today)} ${this.remote.notice()}
      ${value && this.table(value, board)}
    </div>`;
  }

  private table({ entries, me }: Leaderboard, { mode }: Board): TemplateResult {
    if (entries.length === 0) {
      const play = html`<a class="button primary" href=${pageUrl('/', { mode })}>${say(PAGES.playAGame)}</a>`;
      return emptyState(waitingStall(), say(LEADERBOARDS.empty), say(LEADERBOARDS.emptyHint), play);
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

function boardLinks({ name, mode: current }: Board): TemplateResult {
  const points = say(LEADERBOARDS.points);
  const links = { [points]: boardUrl() };
  for (const mode of MODES) {
    const { board } = MODE_TABLE[mode];
    if (board) links[modeTitle(mode)] = boardUrl(board);
  }
  return chipLinks(say(LEADERBOARDS.boards), links, name === POINTS_BOARD ? points : modeTitle(current));
}

/** The Daily turns at midnight UTC, which is seldom the player's midnight. */
function dayHeading(date: string, today: string): TemplateResult {
  const turn = dayAfter(today);
  return html`<div class="day stack centred">
    <h2>${formatDay(date)}</h2>
    <p class="muted" ?hidden=${date !== today}>
      ${say(LEADERBOARDS.turns, { time: formatTime(turn), when: fromNow(turn) })}
    </p>
    ${otherDay(date === today ? dayAfter(today, -1) : undefined)}
  </div>`;
}

function otherDay(yesterday?: string): TemplateResult {
  const { board } = MODE_TABLE.daily;
  return html`<a class="button quiet" href=${boardUrl(yesterday ? `${board}-${yesterday}` : board)}
    >${say(yesterday ? LEADERBOARDS.yesterday : LEADERBOARDS.today)}</a
  >`;
}

function row({ rank, username, score, runId }: LeaderboardEntry, isMe: boolean): TemplateResult {
  return html`<li aria-current=${isMe || nothing}>
    <a href=${runId ? pageUrl('/runs/:id', { id: runId }) : pageUrl('/players/:username', { username })}>
      <i>${formatNumber(rank)}</i> <span>${isMe ? say(LEADERBOARDS.you, { username }) : username}</span>
      ${boldNumber(score)} ${runId && icon(PLAY_ICON)}
    </a>
  </li>`;
}
