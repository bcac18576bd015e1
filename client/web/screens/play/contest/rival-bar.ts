import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import { liveText } from '../../../base/live-text.ts';
import { type Opponent, rivalSide } from '../../../ui/contest/sides.ts';
import { liveNumber } from '../../../ui/scoreboard.ts';
import type { Match } from '../match.ts';
import './rival-bar.css';

const nameTag = (opponent: Opponent): unknown =>
  guard([opponent.name], () => html`${rivalSide(opponent).face} <span>${opponent.name}</span>`);

/** The rival with their score at this tick, and a bar that fills toward the `target` that `label` names. */
export function rivalBar(
  { scene, rivalScore }: Match,
  rival: Opponent & { score: number },
  label: string,
  target = rival.score,
): TemplateResult {
  const { score } = scene.game;
  const gap = target - score;
  // In steps of about a pixel, since each change restyles the bar.
  const share = (points = 0): number => Math.min(100, Math.round((200 * points) / (target || 1)) / 2);
  return html`<div class="rival-bar">
    <p class="rival">${nameTag(rival)} ${rivalScore === undefined ? nothing : liveNumber(rivalScore)}</p>
    <p
      class="chase ${gap > 0 ? '' : 'matched'}"
      style="--own:${share(score)}%;--theirs:${share(rivalScore)}%"
    >
      <span>${label}</span>
      <span
        ${liveText(gap > 0 ? say(CONTEST.toGo, { gap }) : say(CONTEST.ahead, { lead: score - target }))}
      ></span>
    </p>
  </div>`;
}

/** The same bar with no score to chase, and a `label` that says why. */
export function blindBar(opponent: Opponent, label: string): TemplateResult {
  return html`<div class="rival-bar">
    <p class="rival">${nameTag(opponent)}</p>
    <p class="chase blind"><span>${label}</span></p>
  </div>`;
}
