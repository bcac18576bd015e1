import { html, type TemplateResult } from 'lit';
import { fromNow } from '../../../../shared/words/dates.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';
import type { ChallengeView } from '../../device/device.ts';

/** How many of the latest results are drawn. */
export const CHARTED_RESULTS = 200;

const WIDTH = 300;
const HEIGHT = 100;

/** Points after each settled challenge, up to the confirmed `total`. Even steps keep a busy evening legible. */
export function pointsChart(settled: ChallengeView[], total: number): TemplateResult | undefined {
  if (settled.length === 0) return undefined;
  const start = settled.reduce((sum, { result }) => sum - result.points, total);
  let points = start;
  const history = [start, ...settled.map(({ result }) => (points += result.points))];
  const high = history.reduce((a, b) => Math.max(a, b));
  const low = history.reduce((a, b) => Math.min(a, b));
  const y = (value: number): number => ((high - value) / (high - low)) * HEIGHT;
  const floor = Math.min(HEIGHT, Math.max(0, y(0)));
  const line = `M${history.map((value, index) => `${(index / settled.length) * WIDTH} ${y(value)}`).join(' ')}`;
  const summary = say(PROFILE.chartSummary, { start, points, count: settled.length, high, low });

  return html`<section class="card stack chart">
    <h2>${say(PROFILE.chart)}</h2>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label=${summary}>
      <path class="area" d="${line}V${floor}z" />
      <path class="zero" d="M0 ${y(0)}H${WIDTH}" />
      <path class="line" d=${line} />
      <path class="now" d="M${WIDTH} ${y(points)}h0" />
    </svg>
    <small>${say(PROFILE.chartCaption, { when: fromNow(settled[0].closedAt!), high, low })}</small>
  </section>`;
}
