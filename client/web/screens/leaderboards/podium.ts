import { html, svg, type TemplateResult } from 'lit';
import type { LeaderboardEntry } from '../../../../shared/protocol/objects.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { CREAM, GOLD, ORANGE, SLAB } from '../../art/palette.ts';
import { lantern, playerGhost } from '../../ui/actors.ts';

const STEPS = [
  { x: 65, top: 26, color: GOLD },
  { x: 31, top: 33, color: CREAM },
  { x: 99, top: 38, color: ORANGE },
];

/** The first three, standing on slabs of maze wall. The list below says the same in words. */
export function podium(entries: LeaderboardEntry[], me?: string): TemplateResult {
  const places = entries.slice(0, STEPS.length).map(({ username, rank }, place) => {
    const { x, top, color } = STEPS[place];
    return svg`${username === me ? lantern(x, top - 13) : playerGhost(username, x, top - 12)}
      <rect x=${x - 15} y=${top} width="30" height="40" rx="5" fill=${SLAB} stroke=${color} />
      <text x=${x} y=${top + 10} fill=${color} text-anchor="middle">${formatNumber(rank)}</text>`;
  });
  return html`<svg class="scene" viewBox="0 0 130 52" aria-hidden="true">${places}</svg>`;
}
