import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../../shared/maze-game/state.ts';
import { currentSkin } from '../art/skins.ts';
import { icon } from '../base/icons.ts';
import './scoreboard.css';

/** Score, level and lives. The score changes too often to be read out each time. */
export function scoreboard({ score, level, lives }: Game, best?: number): TemplateResult {
  const { player } = currentSkin();
  return html`<div class="scoreboard">
    <output aria-label="Score" aria-live="off">${score}</output>
    <p>
      ${best === undefined ? nothing : html`<span class=${score > best && best > 0 ? 'beaten' : ''}>Best <b>${Math.max(best, score)}</b></span>`}
      <span>Level <b>${level}</b></span>
    </p>
    <div
      class="lives"
      role="img"
      aria-label="${lives} ${lives === 1 ? 'life' : 'lives'}"
      style="color:${player.color}"
    >
      ${Array.from({ length: lives }, () => icon(player.icon))}
    </div>
  </div>`;
}
