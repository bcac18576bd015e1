import { html, nothing, type TemplateResult } from 'lit';
import type { Plan } from './plan.ts';
import './rival-bar.css';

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
