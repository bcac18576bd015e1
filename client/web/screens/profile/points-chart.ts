import { html, type TemplateResult } from 'lit';
import { formatDate, formatTime } from '../../../../shared/words/dates.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';
import type { ChallengeView } from '../../device/device.ts';
import { pointsHistory } from './points-history.ts';

/** How many of the latest results are drawn. */
export const CHARTED_RESULTS = 200;

const WIDTH = 300;
const HEIGHT = 100;

/** Points by date, from the first of the `settled` challenges until now, ending at the confirmed `points`. */
export function pointsChart(settled: ChallengeView[], points: number): TemplateResult | undefined {
  if (settled.length === 0) return undefined;
  const moves = settled.map(({ closedAt, result }) => ({
    timeMs: Date.parse(closedAt!),
    points: result.points,
  }));
  const history = pointsHistory(moves, points, Date.now());
  const totals = history.map(({ total }) => total);
  const [start, high, low] = [totals[0], Math.max(...totals), Math.min(...totals)];
  const y = (value: number): number => ((high - value) / (high - low)) * HEIGHT;
  const floor = Math.min(HEIGHT, Math.max(0, y(0)));
  const steps = history.map(({ along, total }) => `H${along * WIDTH}V${y(total)}`);
  const line = `M0 ${y(start)}${steps.join('')}H${WIDTH}`;
  const summary = say(PROFILE.chartSummary, { start, points, count: settled.length, high, low });

  return html`<section class="card stack chart">
    <div class="ends">
      <h2>${say(PROFILE.chart)}</h2>
      <small>${say(PROFILE.chartRange, { high, low })}</small>
    </div>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label=${summary}>
      <path class="area" d="${line}V${floor}H0z" />
      <path class="zero" d="M0 ${floor}H${WIDTH}" visibility=${floor === y(0) ? 'visible' : 'hidden'} />
      <path class="line" d=${line} />
      <path class="now" d="M${WIDTH} ${y(points)}h0" />
    </svg>
    <small class="ends"
      ><span>${dateOrTime(settled[0].closedAt!)}</span> <span>${say(PROFILE.chartEnd)}</span></small
    >
  </section>`;
}

const dateOrTime = (time: string): string =>
  formatDate(time) === formatDate(new Date().toISOString()) ? formatTime(time) : formatDate(time);
