import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { MAX_RUN_TICKS } from '../../../shared/maze-game/run.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { SCOREBOARD } from '../../../shared/words/en/play.ts';
import { formatNumber } from '../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../shared/words/say.ts';
import { currentSkin } from '../art/skins.ts';
import { icon } from '../base/icons.ts';
import { liveText } from '../base/live-text.ts';
import './scoreboard.css';

export const liveNumber = (number: number): TemplateResult =>
  html`<b translate="no" ${liveText(formatNumber(number))}></b>`;

/**
 * Score, level, lives and clock, as far as the rules have them. The score changes too often to be read out
 * each time. Only a game that is being played has a `best`.
 */
export function scoreboard(game: Game, best?: number): TemplateResult {
  const { score, rules } = game;
  return html`<div class="scoreboard">
    <output
      aria-label=${say(SCOREBOARD.score)}
      aria-live="off"
      translate="no"
      ${liveText(formatNumber(score))}
    ></output>
    <p>
      ${best === undefined ? nothing : html`<span class=${score > best && best > 0 ? 'beaten' : ''}>${sayWith(SCOREBOARD.best, { score: liveNumber(Math.max(best, score)) })}</span>`}
      ${rules.lives > 0 ? guard([game.maze, game.level], () => html`<span>${place(game)}</span>`) : nothing}
    </p>
    ${rules.lastTick < MAX_RUN_TICKS ? html`<game-gauges .game=${game} .isLive=${best !== undefined}></game-gauges>` : nothing}
    ${rules.lives > 0 ? guard([game.lives, currentSkin()], () => livesLeft(game)) : nothing}
  </div>`;
}

function place({ maze, level }: Game): unknown {
  const name = parseMazeName(maze.name);
  return name?.kind === 'stage'
    ? sayWith(SCOREBOARD.stage, { stage: liveNumber(name.number) })
    : sayWith(SCOREBOARD.level, { level: liveNumber(level) });
}

function livesLeft({ lives }: Game): TemplateResult {
  const { player } = currentSkin();
  return html`<div
    class="lives"
    role="img"
    aria-label=${say(SCOREBOARD.lives, { count: lives })}
    style="color:${player.color}"
  >
    ${Array.from({ length: lives }, () => icon(player.icon))}
  </div>`;
}
