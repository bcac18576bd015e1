import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { LAST_SECONDS, secondsLeft } from '../../../shared/maze-game/clock.ts';
import { formatDuration } from '../../../shared/maze-game/duration.ts';
import { RUSH } from '../../../shared/maze-game/run.ts';
import { riseShare } from '../../../shared/maze-game/rush/pace.ts';
import { type Game, TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';
import { GAUGES } from '../../../shared/words/en/gauges.ts';
import { say } from '../../../shared/words/say.ts';
import { AppElement } from '../base/element.ts';
import { liveText } from '../base/live-text.ts';
import { GaugeNews } from './gauge-news.ts';
import './gauges.css';

/** The part of the scoreboard that only a game with a clock has. It is not in the first screen's code. */
@customElement('game-gauges')
export class GameGauges extends AppElement {
  /** A game changes in place, so setting it again draws it again. */
  @property({ attribute: false, hasChanged: () => true }) game!: Game;
  /** Whether somebody is playing, and so should be told of changes that they cannot see. */
  @property({ type: Boolean }) isLive = false;
  private readonly news = new GaugeNews();

  protected override render(): TemplateResult {
    const { game } = this;
    const seconds = secondsLeft(game) ?? 0;
    const isRush = game.rules.name === RUSH;
    return html`${isRush ? keyed(game.rush.multiplier, multiplier(game)) : nothing}
      <output
        class=${seconds <= LAST_SECONDS ? 'last' : ''}
        aria-label=${say(GAUGES.time)}
        aria-live="off"
        translate="no"
        ${liveText(formatDuration(seconds * TICKS_PER_SECOND))}
      ></output>
      ${isRush ? guard([game.captures], () => keyed(game.captures, chain(game))) : nothing}
      <span
        class="visually-hidden"
        aria-live="polite"
        .textContent=${this.isLive ? this.news.about(game) : ''}
      ></span>`;
  }
}

const chain = ({ captures }: Game): TemplateResult =>
  html`<small class=${captures > 0 ? 'live' : ''}>${say(GAUGES.chain, { chain: captures })}</small>`;

/** A ring that fills on the way to the next multiplier. */
function multiplier(game: Game): TemplateResult {
  const { rush } = game;
  return html`<div
    class="multiplier"
    role="img"
    aria-label=${guard([rush.multiplier], () => say(GAUGES.multiplier, rush))}
    data-multiplier=${rush.multiplier}
    style="--rise:${riseShare(game)}turn"
  >
    ${guard([rush.multiplier], () => say(GAUGES.times, rush))}
  </div>`;
}
