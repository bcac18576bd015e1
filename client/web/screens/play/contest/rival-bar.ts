import { html, type TemplateResult } from 'lit';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import './rival-bar.css';

/** The score against the stake, or against the run being raced. */
export function rivalBar(label: string, target: number, score: number): TemplateResult {
  const gap = target - score;
  return html`<p
    class="rival-bar ${gap > 0 ? '' : 'matched'}"
    style="--filled:${Math.min(100, (100 * score) / (target || 1))}%"
  >
    <span>${label}</span>
    <span .textContent=${gap > 0 ? say(CONTEST.toGo, { gap }) : say(CONTEST.ahead, { lead: -gap })}></span>
  </p>`;
}
