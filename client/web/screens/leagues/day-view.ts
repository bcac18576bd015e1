import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { addDays, daysBetween } from '../../../../shared/leagues/days.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { formatDay } from '../../../../shared/words/dates.ts';
import { DAY, LEAGUE, SEASONS } from '../../../../shared/words/en/league.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon } from '../../base/icons.ts';
import { findOwnRun, resend, Stored } from '../../device/device.ts';
import { findRoundOn, type KnownLeague, type RoundView } from '../../device/leagues.ts';
import { avatar } from '../../ui/actors.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import '../../ui/share-button.ts';
import { CUP } from './art.ts';
import { seasonDay } from './calendar.ts';
import { dayState } from './day-state.ts';
import { inviteCard } from './invite-card.ts';
import { dayUrl, leagueUrl } from './links.ts';
import './round-results.ts';
import { storyOf } from './story.ts';

const EARLIER_ICON = 'M15 5l-7 7 7 7';
const LATER_ICON = 'M9 5l7 7-7 7';

/** For how many days of a season the last one's podium is pointed out. It is final after two. */
const PODIUM_DAYS = 4;

async function findStory(attemptId?: string): Promise<string | undefined> {
  const run = attemptId && (await findOwnRun(attemptId));
  return run ? storyOf(run) : undefined;
}

/** One day of a league: its round to play, or its results. */
@customElement('day-view')
export class DayView extends DeviceElement {
  @property({ attribute: false }) league!: KnownLeague;
  @property() today = '';
  /** A date from the address. */
  @property() asked?: string;
  private readonly round = new Stored(this, findRoundOn, () => [this.league.id, this.date]);
  private readonly story = new Stored(this, findStory, () => [this.round.value?.result?.runId]);

  private get oldest(): string {
    return (this.league.lastSeason ?? this.league.season).firstDate;
  }

  private get date(): string {
    const { asked = '', oldest, today } = this;
    const isHeld = /^\d{4}-\d\d-\d\d$/.test(asked) && !Number.isNaN(Date.parse(asked));
    return isHeld && asked >= oldest && asked < today ? asked : today;
  }

  protected override render(): TemplateResult | undefined {
    const { league, date, today } = this;
    const { value: round, isRead } = this.round;
    if (!isRead) return undefined;
    const shown = round?.date ?? date;
    return html`<section class="booth stack centred day">
        <div class="dates">
          ${this.step(addDays(shown, -1), say(DAY.earlier), EARLIER_ICON)}
          <h2>${shown === today ? say(DAY.today) : formatDay(shown)}</h2>
          ${this.step(addDays(shown, 1), say(DAY.later), LATER_ICON)}
        </div>
        ${round ? dayState(round, shown === today, () => this.perform(() => resend(round.attemptId))) : html`<p class="muted">${say(league.pending ? LEAGUE.unsynced : DAY.notHere)}</p>`}
        ${this.problemLine()} ${round?.isFree ? this.afterwards(round) : ''}
      </section>
      ${this.lastPodium()}
      ${round?.results.length ? keyed(round.id, html`<round-results .round=${round}></round-results>`) : ''}
      ${league.members.length === 1 && !league.pending ? inviteCard(league) : ''}`;
  }

  private step(date: string, name: string, picture: string): TemplateResult {
    if (date < this.oldest || date > this.today) return html`<span></span>`;
    const href = dayUrl(this.league.id, date === this.today ? undefined : date);
    return html`<a class="icon-button" href=${href} aria-label=${name} title=${name}>${icon(picture)}</a>`;
  }

  private afterwards({ id, date, league, result }: RoundView): TemplateResult {
    const story = result && this.story.value;
    const link = location.origin + leagueUrl(league.id);
    const text = story && say(DAY.shared, { league: league.name, ...seasonDay(league, date), story, link });
    return html`<div class="row">
      ${text ? html`<share-button label=${say(DAY.share)} .text=${text}></share-button>` : ''}
      <a class="button" href=${pageUrl('/', { practise: id })}>${say(DAY.practise)}</a>
    </div>`;
  }

  private lastPodium(): TemplateResult | undefined {
    const { id, season, lastSeason } = this.league;
    const isFresh = this.date === this.today && daysBetween(season.firstDate, this.today) < PODIUM_DAYS;
    if (!isFresh || !lastSeason?.table.some(({ points }) => points > 0)) return undefined;
    return html`<a class="card herald" href=${leagueUrl(id, 'seasons')}>
      ${avatar(CUP)}
      <span
        ><b>${say(SEASONS.ended, { season: lastSeason.number })}</b>
        <small>${say(SEASONS.seePodium)}</small></span
      >
      ${icon(LATER_ICON)}
    </a>`;
  }
}
