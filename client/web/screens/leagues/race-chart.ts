import { html, svg, type TemplateResult } from 'lit';
import type { SeasonDays } from '../../../../shared/leagues/seasons.ts';
import { pointsAfter } from '../../../../shared/leagues/table.ts';
import type { TableRow } from '../../../../shared/protocol/leagues.ts';
import { TABLE } from '../../../../shared/words/en/league.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { CYAN, GOLD, LIME, PINK, RED } from '../../art/palette.ts';
import { playerLink, playerText } from '../../ui/player-name.ts';
import './charts.css';

const WIDTH = 300;
const HEIGHT = 100;
const LEADER_COLORS = [CYAN, PINK, RED];

/** A member's total after each day so far. */
interface Lane {
  username: string;
  totals: number[];
}

/** The number of the latest day on which anybody has points, or 0. */
export const latestDayOf = (table: TableRow[]): number =>
  Math.max(0, ...table.map(({ days }) => days.findLastIndex((points) => points !== null) + 1));

/** Every member's way through a season. The leaders, the player and their rival stand out from the pack. */
export function raceChart(
  table: TableRow[],
  days: SeasonDays,
  me: string,
  rival?: string,
): TemplateResult | undefined {
  const length = latestDayOf(table);
  if (length === 0 || table.length < 2) return undefined;
  const lanes = table.map((row) => ({
    username: row.username,
    totals: Array.from({ length }, (_, day) => pointsAfter(row.days, day + 1, days)),
  }));
  const { username: leader, points } = table[0];
  const colorOf = ({ username }: Lane, place: number): string | undefined => {
    if (username === me) return GOLD;
    return username === rival ? LIME : LEADER_COLORS[place];
  };
  const at = (total: number, day: number): string =>
    `${((day / days) * WIDTH).toFixed(1)} ${((1 - total / points) * HEIGHT).toFixed(1)}`;
  const line = ({ totals }: Lane): string => `M${[0, ...totals].map(at).join('L')}`;

  const painted = lanes.map((lane, place) => ({ ...lane, color: colorOf(lane, place) }));
  const named = painted.filter(({ color }) => color);
  const ownLast = named
    .toReversed()
    .toSorted((a, b) => Number(a.username === me) - Number(b.username === me));
  const pack = painted.filter(({ color }) => !color);
  const summary = say(TABLE.raceSummary, { count: length, name: playerText(leader), points });
  return html`<section class="card stack race">
    <h2>${say(TABLE.race)}</h2>
    <div class="track">
      <small>${formatNumber(points)}</small>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label=${summary}>
        <path class="rule" d="M0 0H${WIDTH}M0 ${HEIGHT}H${WIDTH}" />
        <path class="pack" d=${pack.map(line).join('')} />
        ${ownLast.map(
          (lane) => svg`<path class="lane" stroke=${lane.color} d=${line(lane)} />
            <path class="runner" stroke=${lane.color} d="M${at(lane.totals.at(-1)!, lane.totals.length)}h0" />`,
        )}
      </svg>
      <small class="finish">${say(TABLE.day, { day: days })}</small>
    </div>
    <p class="row legend">
      ${named.map(({ username, color }) => html`<span style="--ink:${color}">${playerLink(username)}</span>`)}
    </p>
  </section>`;
}
