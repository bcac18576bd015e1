import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../../shared/maze-game/state.ts';
import { currentSkin } from '../settings/skins.ts';
import { icon } from '../ui/icons.ts';
import type { Plan } from './plan.ts';
import './hud.css';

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

/** The score against the stake, or against the run being raced. */
export function rivalBar({ rival, context }: Plan, score: number): TemplateResult | typeof nothing {
  if (!rival) return nothing;
  const gap = rival.score - score;
  return html`<p
    class="rival-bar ${gap > 0 ? '' : 'matched'}"
    style="--filled:${Math.min(100, (100 * score) / (rival.score || 1))}%"
  >
    <span>${context.challengeId ? 'Stake' : rival.name} ${rival.score}</span>
    <span>${gap > 0 ? `${gap} to go` : `Matched +${-gap}`}</span>
  </p>`;
}
