import { html, type TemplateResult } from 'lit';
import type { RatingStep } from '../../../../shared/protocol/profiles.ts';
import { formatDate, formatTime } from '../../../../shared/words/dates.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';
import type { ChallengeView } from '../../device/device.ts';
import { type Move, pointsHistory, ratingMoves } from './points-history.ts';

/** How many of the latest results are drawn. */
export const CHARTED_RESULTS = 200;

const WIDTH = 300;
const HEIGHT = 100;

interface Span {
  start: number;
  high: number;
  low: number;
}

/** Points by date, from the first of the `settled` challenges until now, ending at the confirmed `points`. */
export function pointsChart(settled: ChallengeView[], points: number): TemplateResult | undefined {
  const moves = settled.map(({ closedAt, result }) => ({
    timeMs: Date.parse(closedAt!),
    points: result.points,
  }));
  return chart(say(PROFILE.chart), moves, points, (span) =>
    say(PROFILE.chartSummary, { ...span, points, count: settled.length }),
  );
}

export function ratingChart(history: RatingStep[], rating: number): TemplateResult | undefined {
  return chart(say(PROFILE.ratingChart), ratingMoves(history, rating, Date.now()), rating, (span) =>
    say(PROFILE.ratingChartSummary, { ...span, rating }),
  );
}

function chart(
  title: string,
  moves: Move[],
  end: number,
  describe: (span: Span) => string,
): TemplateResult | undefined {
  if (moves.length === 0) return undefined;
  const history = pointsHistory(moves, end, Date.now());
  const totals = history.map(({ total }) => total);
  const [start, high, low] = [totals[0], Math.max(...totals), Math.min(...totals)];
  // Draws between equals move nothing, and make a level line.
  const y = (value: number): number => (high === low ? 0.5 : (high - value) / (high - low)) * HEIGHT;
  const floor = low > 0 ? HEIGHT : Math.max(0, y(0));
  const steps = history.map(({ along, total }) => `H${along * WIDTH}V${y(total)}`);
  const line = `M0 ${y(start)}${steps.join('')}H${WIDTH}`;

  return html`<section class="card stack chart">
    <div class="ends">
      <h2>${title}</h2>
      <small>${say(PROFILE.chartRange, { high, low })}</small>
    </div>
    <svg
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      preserveAspectRatio="none"
      role="img"
      aria-label=${describe({ start, high, low })}
    >
      <path class="area" d="${line}V${floor}H0z" />
      <path class="zero" d="M0 ${floor}H${WIDTH}" visibility=${floor === y(0) ? 'visible' : 'hidden'} />
      <path class="line" d=${line} />
      <path class="now" d="M${WIDTH} ${y(end)}h0" />
    </svg>
    <small class="ends"
      ><span>${dateOrTime(new Date(moves[0].timeMs).toISOString())}</span>
      <span>${say(PROFILE.chartEnd)}</span></small
    >
  </section>`;
}

const dateOrTime = (time: string): string =>
  formatDate(time) === formatDate(new Date().toISOString()) ? formatTime(time) : formatDate(time);
