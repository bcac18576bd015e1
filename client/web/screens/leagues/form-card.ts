import { html, type TemplateResult } from 'lit';
import { TABLE } from '../../../../shared/words/en/league.ts';
import { formatList } from '../../../../shared/words/lists.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { formatShare } from '../../../../shared/words/shares.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { avatar, playerGhost } from '../../ui/actors.ts';
import { playerLink } from '../../ui/player-name.ts';
import { type NearestRival, trendOf } from './form.ts';
import './charts.css';

const MOST_BARS = 14;

/** The player's nearest rival, and their own `scores` from the oldest. */
export function formCard(scores: number[], rival?: NearestRival): TemplateResult | undefined {
  if (scores.length === 0 && !rival) return undefined;
  return html`<section class="card stack form">
    <h2>${say(TABLE.form)}</h2>
    ${rival && rivalLine(rival)} ${scores.length > 1 ? bars(scores.slice(-MOST_BARS)) : ''}
    <p class="muted">${trendLine(scores)}</p>
  </section>`;
}

function rivalLine({ username, gap }: NearestRival): TemplateResult {
  const name = playerLink(username);
  const words =
    gap === 0
      ? sayWith(TABLE.level, { name })
      : sayWith(gap > 0 ? TABLE.ahead : TABLE.behind, { name, count: Math.abs(gap) });
  return html`<div class="nearest">
    ${avatar(playerGhost(username))}
    <p><small>${say(TABLE.rival)}</small> <b>${words}</b></p>
  </div>`;
}

function bars(scores: number[]): TemplateResult {
  const best = Math.max(1, ...scores);
  const label = say(TABLE.trendSummary, { scores: formatList(scores.map(formatNumber)) });
  return html`<div class="bars" role="img" aria-label=${label}>
    ${scores.map((score) => html`<i style="height:${(100 * score) / best}%"></i>`)}
  </div>`;
}

function trendLine(scores: number[]): string {
  if (scores.length === 0) return say(TABLE.noRound);
  if (scores.length === 1) return say(TABLE.firstRound, { score: scores[0] });
  const { average, rise } = trendOf(scores);
  return rise > 0
    ? say(TABLE.rising, { average, change: formatShare(rise) })
    : say(TABLE.steady, { average, best: Math.max(...scores) });
}
