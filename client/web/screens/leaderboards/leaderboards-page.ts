import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DUELS_TO_BE_RANKED } from '../../../../shared/duels/rating.ts';
import { addDays, utcDate } from '../../../../shared/leagues/days.ts';
import { MODE_TABLE, MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { POINTS_BOARD, RATING_BOARD } from '../../../../shared/protocol/names.ts';
import type { Leaderboard, LeaderboardEntry } from '../../../../shared/protocol/objects.ts';
import { formatDay, formatTime, fromNow } from '../../../../shared/words/dates.ts';
import { LEADERBOARDS } from '../../../../shared/words/en/leaderboards.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { SEARCH } from '../../../../shared/words/en/search.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { icon, PLAY_ICON, SEARCH_ICON } from '../../base/icons.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { boldNumber } from '../../ui/figures.ts';
import { playerName, playerText, profileUrl } from '../../ui/player-name.ts';
import { Remote } from '../../ui/remote.ts';
import { emptyState, waitingStall } from '../../ui/scenes.ts';
import { type Board, findBoard } from './boards.ts';
import { podium } from './podium.ts';
import './leaderboards.css';

const boardUrl = (board?: string): string => pageUrl('/leaderboards', { board });

@customElement('leaderboards-page')
export class LeaderboardsPage extends DeviceElement {
  /** As the address has it: `points`, `rating`, a mode's board, or `daily-<date>`. */
  @property() board = '';
  private readonly remote = new Remote(this, 'GET /leaderboards/:board');
  private today = '';

  /** Each renewal comes through here, so a Daily board that is left open turns with the day. */
  protected override willUpdate(): void {
    this.today = utcDate(Date.now());
    const board = findBoard(this.board, this.today).name;
    this.remote.follow({ board, active: board === POINTS_BOARD ? 'true' : undefined });
  }

  protected override render(): TemplateResult {
    const board = findBoard(this.board, this.today);
    const { value } = this.remote;
    const search = say(SEARCH.title);
    return html`<div class="page">
      <div class="heading">
        <h1>${say(PAGES.leaderboards)}</h1>
        <a class="icon-button" href=${pageUrl('/players')} aria-label=${search} title=${search}
          >${icon(SEARCH_ICON)}</a
        >
      </div>
      ${boardLinks(board)} ${board.date && dayHeading(board.date, this.today)} ${this.remote.notice()}
      ${value && this.table(value, board)}
    </div>`;
  }

  private table({ entries, me }: Leaderboard, board: Board): TemplateResult {
    if (entries.length === 0) return emptyBoard(board);
    const username = this.snapshot.account?.username;
    const isListed = entries.some((entry) => entry.username === username);
    const lines = me && !isListed ? [...entries, me] : entries;
    return html`<div>
        ${podium(entries, username)}
        <ol class="card rows">
          ${lines.map((entry) => row(entry, entry.username === username))}
        </ol>
      </div>
      ${username && !me ? html`<p class="muted centred">${wayIn(board)}</p>` : nothing}`;
  }
}

/** How a player gets on a board that is not simply of runs. */
function wayIn({ name }: Board): string | undefined {
  if (name === RATING_BOARD) return say(LEADERBOARDS.ratingRule, { count: DUELS_TO_BE_RANKED });
  return name === POINTS_BOARD ? say(LEADERBOARDS.pointsRule) : undefined;
}

function emptyBoard(board: Board): TemplateResult {
  const [href, action] =
    board.name === RATING_BOARD
      ? [pageUrl('/players'), SEARCH.title]
      : [pageUrl('/', { mode: board.mode }), PAGES.playAGame];
  const way = html`<a class="button primary" href=${href}>${say(action)}</a>`;
  return emptyState(
    waitingStall(),
    say(LEADERBOARDS.empty),
    wayIn(board) ?? say(LEADERBOARDS.emptyHint),
    way,
  );
}

function boardLinks({ name, mode: current }: Board): TemplateResult {
  const [points, rating] = [say(LEADERBOARDS.points), say(LEADERBOARDS.rating)];
  const links = { [points]: boardUrl(), [rating]: boardUrl(RATING_BOARD) };
  for (const mode of MODES) {
    const { board } = MODE_TABLE[mode];
    if (board) links[modeTitle(mode)] = boardUrl(board);
  }
  const title = name === RATING_BOARD ? rating : modeTitle(current);
  return chipLinks(say(LEADERBOARDS.boards), links, name === POINTS_BOARD ? points : title);
}

/** The Daily turns at midnight UTC, which is seldom the player's midnight. */
function dayHeading(date: string, today: string): TemplateResult {
  const turn = addDays(today, 1);
  return html`<div class="day stack centred">
    <h2>${formatDay(date)}</h2>
    <p class="muted" ?hidden=${date !== today}>
      ${say(LEADERBOARDS.turns, { time: formatTime(turn), when: fromNow(turn) })}
    </p>
    ${otherDay(date === today ? addDays(today, -1) : undefined)}
  </div>`;
}

function otherDay(yesterday?: string): TemplateResult {
  const { board } = MODE_TABLE.daily;
  return html`<a class="button quiet" href=${boardUrl(yesterday ? `${board}-${yesterday}` : board)}
    >${say(yesterday ? LEADERBOARDS.yesterday : LEADERBOARDS.today)}</a
  >`;
}

/** The name leads to the profile, and a score that has a run leads to its replay. */
function row({ rank, username, score, runId, provisional }: LeaderboardEntry, isMe: boolean): TemplateResult {
  const name = playerName(username);
  const note = provisional ? html`<small>${say(LEADERBOARDS.provisional)}</small>` : nothing;
  const replay =
    runId &&
    html`<a
      class="replay"
      href=${pageUrl('/runs/:id', { id: runId })}
      aria-label=${say(LEADERBOARDS.watch, { score, name: playerText(username) })}
      >${boldNumber(score)} ${icon(PLAY_ICON)}</a
    >`;
  return html`<li aria-current=${isMe || nothing}>
    <a href=${profileUrl(username)}>
      <i>${formatNumber(rank)}</i>
      <span>${isMe ? sayWith(LEADERBOARDS.you, { username: name }) : name} ${note}</span>
      ${replay ? nothing : boldNumber(score)}
    </a>
    ${replay}
  </li>`;
}
