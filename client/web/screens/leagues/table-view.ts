import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { daysBetween } from '../../../../shared/leagues/days.ts';
import { TABLE } from '../../../../shared/words/en/league.ts';
import { say } from '../../../../shared/words/say.ts';
import { Stored } from '../../device/device.ts';
import { type KnownLeague, listOwnScores } from '../../device/leagues.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { formCard } from './form-card.ts';
import { nearestRival } from './form.ts';
import { latestDayOf, raceChart } from './race-chart.ts';
import './season-table.ts';

/** This season: the table, the player's own form, and the race. */
@customElement('table-view')
export class TableView extends DeviceElement {
  @property({ attribute: false }) league!: KnownLeague;
  @property() today = '';
  private readonly scores = new Stored(this, listOwnScores, () => [this.league.id]);

  protected override render(): TemplateResult {
    const { table, season, seasonDays } = this.league;
    const me = this.snapshot.account?.username ?? '';
    const rival = latestDayOf(table) > 0 ? nearestRival(table, me) : undefined;
    const begun = Math.max(latestDayOf(table), daysBetween(season.firstDate, this.today) + 1);
    const isOver = begun > seasonDays;
    return html`${isOver ? html`<p class="muted centred">${say(TABLE.stale, { season: season.number })}</p>` : ''}
      <season-table
        .rows=${table}
        .season=${season.number}
        .seasonDays=${seasonDays}
        .dayCount=${Math.min(begun, seasonDays)}
      ></season-table>
      ${formCard(this.scores.value ?? [], rival)} ${raceChart(table, seasonDays, me, rival?.username)}
      <small class="centred">${say(TABLE.scoring)}</small>`;
  }
}
