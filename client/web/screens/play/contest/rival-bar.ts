import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import { type Opponent, rivalSide } from '../../../ui/contest/sides.ts';
import { liveNumber } from '../../../ui/scoreboard.ts';
import type { Match } from '../match.ts';
import './rival-bar.css';

/** The rival with their score at this tick, and a bar that fills toward the `target` that `label` names. */
export function rivalBar(
  { scene, rivalScore }: Match,
  rival: Opponent & { score: number },
  label: string,
  target = rival.score,
): TemplateResult {
  const { name, face } = rivalSide(rival);
  const { score } = scene.game;
  const gap = target - score;
  const share = (points = 0): number => Math.min(100, (100 * points) / (target || 1));
  return html`<div class="rival-bar">
    <p class="rival">
      ${face} <span>${name}</span> ${rivalScore === undefined ? nothing : liveNumber(rivalScore)}
    </p>
    <p
      class="chase ${gap > 0 ? '' : 'matched'}"
      style="--own:${share(score)}%;--theirs:${share(rivalScore)}%"
    >
      <span>${label}</span>
      <span
        .textContent=${gap > 0 ? say(CONTEST.toGo, { gap }) : say(CONTEST.ahead, { lead: score - target })}
      ></span>
    </p>
  </div>`;
}

/** The same bar with no score to chase, and a `label` that says why. */
export function blindBar(opponent: Opponent, label: string): TemplateResult {
  const { name, face } = rivalSide(opponent);
  return html`<div class="rival-bar">
    <p class="rival">${face} <span>${name}</span></p>
    <p class="chase blind"><span>${label}</span></p>
  </div>`;
}
