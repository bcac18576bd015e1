// What every profile shows, a guest's too.
import { html, nothing, type TemplateResult } from 'lit';
import { type Mode, MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { MedalCounts } from '../../../../shared/tour/medals.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon, TROPHY_ICON } from '../../base/icons.ts';
import { figures } from '../../ui/figures.ts';
import { medalTally } from '../../ui/medals.ts';
import './profile.css';

/** The Tour's medals, and a count of the trophies won in leagues. */
export function honours(medals: MedalCounts, count = 0): TemplateResult {
  const label = say(PROFILE.trophies, { count });
  const trophies = html`<span class="trophies" role="img" aria-label=${label} title=${label}>
    ${icon(TROPHY_ICON)}${formatNumber(count)}
  </span>`;
  return html`<p class="tally">${medalTally(medals)} ${count > 0 ? trophies : nothing}</p>`;
}

export function bestsCard(bests: Partial<Record<Mode, { score: number; runId: string }>>): TemplateResult {
  const named = MODES.map((mode) => {
    const best = bests[mode];
    const link =
      best && html`<a href=${pageUrl('/runs/:id', { id: best.runId })}>${formatNumber(best.score)}</a>`;
    return [modeTitle(mode), link ?? say(PROFILE.noBest)];
  });
  return html`<section class="card stack">
    <h2>${say(PROFILE.bests)}</h2>
    ${figures(Object.fromEntries(named))}
  </section>`;
}
