import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { COUNTED_ROUNDS, type SeasonDays } from '../../../../shared/leagues/seasons.ts';
import type { TableRow } from '../../../../shared/protocol/leagues.ts';
import { TABLE } from '../../../../shared/words/en/league.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { playerLink } from '../../ui/player-name.ts';
import './season-table.css';

const unseen = (words: string): TemplateResult => html`<span class="visually-hidden">${words}</span>`;

/** A season's table. The days scroll past the names, and the player's own row shows however far down it is. */
@customElement('season-table')
export class SeasonTable extends DeviceElement {
  @property({ attribute: false }) rows: TableRow[] = [];
  @property({ type: Number }) season = 1;
  @property({ type: Number }) seasonDays: SeasonDays = 7;
  /** How many of its days have begun. */
  @property({ type: Number }) dayCount = 0;
  private readonly pager = new Pager(this);

  protected override render(): TemplateResult {
    const { rows, season, seasonDays } = this;
    const me = this.snapshot.account?.username;
    const days = [...Array(this.dayCount).keys()];
    const shown = rows.filter(({ username }, place) => place < this.pager.limit || username === me);
    const caption = say(TABLE.caption, { season });
    return html`<div class="card">
        <div class="scroller" role="region" aria-label=${caption} tabindex="0">
          <table aria-label=${caption}>
            <thead>
              <tr>
                <th class="rank" scope="col">${unseen(say(TABLE.rank))}</th>
                <th class="player" scope="col">${say(TABLE.player)}</th>
                <th class="total" scope="col">${say(TABLE.total)}</th>
                ${days.map((day) => html`<th scope="col" aria-label=${say(TABLE.day, { day: day + 1 })}>${formatNumber(day + 1)}</th>`)}
              </tr>
            </thead>
            <tbody>
              ${shown.map((row) => tableRow(row, days, row.username === me))}
            </tbody>
          </table>
        </div>
      </div>
      ${this.pager.moreButton(rows.length)}
      <small class="centred"
        >${say(TABLE.key, { counted: COUNTED_ROUNDS[seasonDays], count: seasonDays })}</small
      >`;
  }
}

const tableRow = (row: TableRow, days: number[], isOwn: boolean): TemplateResult =>
  html`<tr aria-current=${isOwn || nothing}>
    <td class="rank">${formatNumber(row.rank)} ${movement(row.movement)}</td>
    <th class="player tight-name" scope="row">${playerLink(row.username)}</th>
    <td class="total">${formatNumber(row.points)}</td>
    ${days.map((day) => dayCell(row.days[day], row.dropped.includes(day)))}
  </tr>`;

function movement(places: number): TemplateResult | undefined {
  if (places === 0) return undefined;
  const [way, count] = [places > 0 ? 'up' : 'down', Math.abs(places)] as const;
  return html`<small class=${way} role="img" aria-label=${say(TABLE[way], { count })}
    >${formatNumber(count)}</small
  >`;
}

function dayCell(points: number | null, isDropped: boolean): TemplateResult {
  if (points === null) return html`<td class="blank">${unseen(say(TABLE.blank))}</td>`;
  if (!isDropped) return html`<td>${formatNumber(points)}</td>`;
  return html`<td>
    <s aria-hidden="true">${formatNumber(points)}</s>${unseen(say(TABLE.dropped, { points }))}
  </td>`;
}
