import { html, type TemplateResult } from 'lit';
import { pointsMoved } from '../../../../shared/challenges/stakes.ts';
import type { Challenge } from '../../../../shared/protocol/objects.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';

const WIDTH = 300;
const HEIGHT = 100;

/** Points after each settled challenge, in order. Even steps keep a busy evening legible. */
export function pointsChart(challenges: Challenge[], me: string): TemplateResult | undefined {
  const closedAt = (challenge: Challenge): string => challenge.closedAt ?? challenge.createdAt;
  const settled = challenges
    .filter(({ state }) => state === 'settled')
    .sort((a, b) => Date.parse(closedAt(a)) - Date.parse(closedAt(b)));
  if (settled.length === 0) return undefined;

  let points = 0;
  const history = [0, ...settled.map((challenge) => (points += pointsMoved(challenge, me)))];
  const high = history.reduce((a, b) => Math.max(a, b));
  const low = history.reduce((a, b) => Math.min(a, b));
  const y = (value: number): number => ((high - value) / (high - low)) * HEIGHT;
  const line = `M${history.map((value, index) => `${(index / settled.length) * WIDTH} ${y(value)}`).join(' ')}`;
  const summary = say(PROFILE.chartSummary, { points, count: settled.length, high, low });

  return html`<section class="card stack chart">
    <h2>${say(PROFILE.chart)}</h2>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label=${summary}>
      <path class="area" d="${line}V${y(0)}z" />
      <path class="zero" d="M0 ${y(0)}H${WIDTH}" />
      <path class="line" d=${line} />
      <path class="now" d="M${WIDTH} ${y(points)}h0" />
    </svg>
    <small>${say(PROFILE.chartCaption, { when: fromNow(closedAt(settled[0])), high, low })}</small>
  </section>`;
}
