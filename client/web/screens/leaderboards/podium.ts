import { html, type TemplateResult } from 'lit';
import type { LeaderboardEntry } from '../../../../shared/protocol/objects.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { lantern, playerGhost } from '../../ui/actors.ts';
import { playerName, profileUrl } from '../../ui/player-name.ts';

const PLACES = 3;

/** The first three, standing on slabs of maze wall. The list below says the same, and has the same links. */
export function podium(entries: LeaderboardEntry[], me?: string): TemplateResult {
  const place = ({ username, rank }: LeaderboardEntry): TemplateResult =>
    html`<a class="tight-name" href=${profileUrl(username)} tabindex="-1">
      ${playerName(username)}
      <svg class="scene" viewBox="-13 -15 26 27">${username === me ? lantern() : playerGhost(username)}</svg>
      <b>${formatNumber(rank)}</b>
    </a>`;
  return html`<div class="podium" aria-hidden="true">${entries.slice(0, PLACES).map(place)}</div>`;
}
