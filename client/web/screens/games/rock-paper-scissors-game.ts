import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  describeRound,
  type Hand,
  HANDS,
  playRound,
  type Round,
} from '../../../../shared/mini-games/rock-paper-scissors.ts';
import { ROCK_PAPER_SCISSORS as WORDS } from '../../../../shared/words/en/small-games.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { icon } from '../../base/icons.ts';
import { HAND_PICTURES } from './pictures.ts';
import { commentary, draw, nextGameButtons } from './small-game.ts';
import './rock-paper-scissors.css';

@customElement('rock-paper-scissors-game')
export class RockPaperScissorsGame extends AppElement {
  @state() private round?: Round;
  private readonly tally = { win: 0, loss: 0, draw: 0 };

  private play(hand: Hand): void {
    this.round = playRound(hand, draw);
    this.tally[this.round.result]++;
  }

  protected override render(): TemplateResult {
    const { round, tally } = this;
    const isOver = round !== undefined;
    const handButton = (hand: Hand): TemplateResult =>
      html`<button class="button ${hand}" @click=${() => this.play(hand)}>
        ${icon(HAND_PICTURES[hand])}${say(WORDS.hands[hand])}
      </button>`;
    // Keyed, so that a round like the last one is still seen to happen.
    const duel = keyed(
      round,
      html`${duellist(say(WORDS.you), round?.player, tally.win, round?.result === 'win')}
      ${duellist(say(WORDS.computer), round?.computer, tally.loss, round?.result === 'loss')}`,
    );
    return html`<div class="card duel">${duel}</div>
      <div class="stack">
        ${commentary(round ? describeRound(round) : say(WORDS.opening), isOver)}
        <div class="hands">${HANDS.map(handButton)}</div>
        ${nextGameButtons(isOver, () => (this.round = undefined))}
      </div>`;
  }
}

function duellist(name: string, hand: Hand | undefined, wins: number, hasWon: boolean): TemplateResult {
  return html`<div class="duellist ${hand ?? ''} ${hasWon ? 'winning' : ''}">
    <span class="muted">${name}</span>
    <span class="token" aria-hidden="true">${hand ? icon(HAND_PICTURES[hand]) : '?'}</span>
    <span>${sayWith(WORDS.roundsWon, { count: wins, number: html`<b>${formatNumber(wins)}</b>` })}</span>
  </div>`;
}
