import { html, nothing, type TemplateResult } from 'lit';
import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { SCOREBOARD } from '../../../shared/words/en/play.ts';
import { formatNumber } from '../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../shared/words/say.ts';
import { currentSkin } from '../art/skins.ts';
import { icon } from '../base/icons.ts';
import './scoreboard.css';

/** A browser's translation swaps the text nodes that Lit would update, so a number that changes sets its own. */
export const liveNumber = (number: number): TemplateResult =>
  html`<b translate="no" .textContent=${formatNumber(number)}></b>`;

/** Score, level and lives. The score changes too often to be read out each time. */
export function scoreboard({ score, level, lives, maze }: Game, best?: number): TemplateResult {
  const { player } = currentSkin();
  const name = parseMazeName(maze.name);
  return html`<div class="scoreboard">
    <output
      aria-label=${say(SCOREBOARD.score)}
      aria-live="off"
      translate="no"
      .textContent=${formatNumber(score)}
    ></output>
    <p>
      ${best === undefined ? nothing : html`<span class=${score > best && best > 0 ? 'beaten' : ''}>${sayWith(SCOREBOARD.best, { score: liveNumber(Math.max(best, score)) })}</span>`}
      <span
        >${name?.kind === 'stage' ? sayWith(SCOREBOARD.stage, { stage: liveNumber(name.number) }) : sayWith(SCOREBOARD.level, { level: liveNumber(level) })}</span
      >
    </p>
    <div
      class="lives"
      role="img"
      aria-label=${say(SCOREBOARD.lives, { count: lives })}
      style="color:${player.color}"
    >
      ${Array.from({ length: lives }, () => icon(player.icon))}
    </div>
  </div>`;
}
