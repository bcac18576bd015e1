import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { addDays, instantIn } from '../../../../shared/leagues/days.ts';
import { GRACE_MS } from '../../../../shared/leagues/limits.ts';
import type { PastSeason, SeasonSummary } from '../../../../shared/protocol/leagues.ts';
import { formatDay, fromNow } from '../../../../shared/words/dates.ts';
import { LEAGUE, SEASONS } from '../../../../shared/words/en/league.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { listNotifications } from '../../device/device.ts';
import type { KnownLeague } from '../../device/leagues.ts';
import { markRead } from '../../device/mark-read.ts';
import { avatar } from '../../ui/actors.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { playerLink, playerName } from '../../ui/player-name.ts';
import { Remote } from '../../ui/remote.ts';
import { emptyState } from '../../ui/scenes.ts';
import { podium } from '../leaderboards/podium.ts';
import '../leaderboards/leaderboards.css';
import { CUP, podiumScene, ROCKET } from './art.ts';
import { leagueUrl } from './links.ts';
import { raceChart } from './race-chart.ts';
import './season-table.ts';

/** Older news than this is left to the notifications' own page. */
const LATEST_NEWS = 50;

async function markSeasonNewsRead(id: string): Promise<void> {
  const news = await listNotifications(LATEST_NEWS);
  const unread = news.filter(
    ({ kind, leagueId, read }) => kind === 'league_season' && leagueId === id && !read,
  );
  await markRead(unread.map((notification) => notification.id));
}

/** A season that has ended, and the way to the others. The last is on the device, and the rest are fetched. */
@customElement('seasons-view')
export class SeasonsView extends DeviceElement {
  @property({ attribute: false }) league!: KnownLeague;
  /** A season's number from the address. */
  @property({ type: Number }) asked = 0;
  private readonly all = new Remote(this, 'GET /leagues/:id/seasons');
  private readonly older = new Remote(this, 'GET /leagues/:id/seasons/:number');
  private readonly pager = new Pager(this);

  private get lastNumber(): number {
    return this.league.lastSeason?.number ?? 0;
  }

  private get isOlder(): boolean {
    return Number.isInteger(this.asked) && this.asked >= 1 && this.asked < this.lastNumber;
  }

  protected override willUpdate(): void {
    const { id } = this.league;
    if (this.lastNumber > 1) this.all.follow({ id });
    if (this.isOlder) this.older.follow({ id, number: String(this.asked) });
  }

  protected override firstUpdated(): void {
    void this.perform(() => markSeasonNewsRead(this.league.id));
  }

  protected override render(): TemplateResult {
    const { id, season, lastSeason } = this.league;
    if (!lastSeason) {
      const hint = say(SEASONS.noneHint, { date: formatDay(season.lastDate) });
      const table = html`<a class="button" href=${leagueUrl(id, 'table')}>${say(LEAGUE.table)}</a>`;
      return emptyState(podiumScene(), say(SEASONS.none), hint, table);
    }
    const shown = this.isOlder ? this.older.value : lastSeason;
    return html`${shown ? this.season(shown) : this.older.notice()}
    ${lastSeason.number > 1 ? this.list(lastSeason) : ''}`;
  }

  private season(season: PastSeason): TemplateResult {
    const { number, table } = season;
    const { seasonDays } = this.league;
    const me = this.snapshot.account?.username ?? '';
    const placed = table.filter(({ points }) => points > 0);
    // Until it is final, its last rounds may hold results that are sealed.
    const isUnplayed = season.final && placed.length === 0;
    const entries = placed.map(({ username, rank, points }) => ({ username, rank, score: points }));
    return html`<section class="booth stack centred ceremony">
        <h2>${say(SEASONS.season, { season: number })}</h2>
        ${placed.length > 0 ? podium(entries, me) : ''}
        ${isUnplayed ? html`<p class="muted">${say(SEASONS.nobody)}</p>` : this.trophies(season)}
      </section>
      ${
        placed.length > 0
          ? html`<season-table
                .rows=${table}
                .season=${number}
                .seasonDays=${seasonDays}
                .dayCount=${seasonDays}
              ></season-table>
              ${raceChart(table, seasonDays, me)}`
          : ''
      }`;
  }

  private trophies({ final, lastDate, champion, mostImproved }: PastSeason): TemplateResult {
    if (!final) {
      const closesAt = instantIn(this.league.timeZone, addDays(lastDate, 1)) + GRACE_MS;
      const when = fromNow(new Date(closesAt).toISOString());
      const words = closesAt > Date.now() ? say(SEASONS.closing, { when }) : say(SEASONS.closingUntilSync);
      return html`<p class="muted">${words}</p>`;
    }
    if (!champion) return html`<p class="muted">${say(SEASONS.uncontested)}</p>`;
    return html`<dl class="trophies">
      ${trophy(CUP, say(SEASONS.champion), champion)}
      ${trophy(ROCKET, say(SEASONS.mostImproved), mostImproved)}
    </dl>`;
  }

  private list(last: PastSeason): TemplateResult {
    const seasons = [last, ...(this.all.value?.seasons ?? []).filter(({ number }) => number < last.number)];
    const current = this.isOlder ? this.asked : last.number;
    const line = ({ number, champion }: SeasonSummary): TemplateResult =>
      html`<li>
        <a
          href=${leagueUrl(this.league.id, 'seasons', number)}
          aria-current=${number === current ? 'page' : nothing}
          @click=${() => scrollTo(0, 0)}
        >
          <span>
            ${say(SEASONS.season, { season: number })}
            <small>${champion && sayWith(SEASONS.wonBy, { name: playerName(champion) })}</small>
          </span>
        </a>
      </li>`;
    return html`<section class="card stack past">
      <h2>${say(SEASONS.past)}</h2>
      <ul class="rows">
        ${seasons.slice(0, this.pager.limit).map(line)}
      </ul>
      ${this.pager.moreButton(seasons.length)}
      ${this.all.error && html`<small>${this.all.error.message}</small>`}
    </section>`;
  }
}

const trophy = (picture: TemplateResult, title: string, winner: string | null): TemplateResult =>
  html`<div>
    <dt>${avatar(picture)} <small>${title}</small></dt>
    <dd>${winner ? playerLink(winner) : say(SEASONS.notAwarded)}</dd>
  </div>`;
