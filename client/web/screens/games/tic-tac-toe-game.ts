import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { computerMove, type Difficulty } from '../../../../shared/mini-games/minimax.ts';
import {
  describeOutcome,
  EMPTY_BOARD,
  type Mark,
  markToMove,
  outcome,
  place,
  winningLine,
} from '../../../../shared/mini-games/tic-tac-toe.ts';
import { TIC_TAC_TOE as WORDS } from '../../../../shared/words/en/small-games.ts';
import { joinSentences } from '../../../../shared/words/lists.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { icon } from '../../base/icons.ts';
import { MARK_PICTURES } from './pictures.ts';
import { commentary, draw, nextGameButtons } from './small-game.ts';
import './tic-tac-toe.css';

interface Setup {
  opponent: 'computer' | 'person';
  difficulty: Difficulty;
  /** The mark that the computer plays, when it does. */
  computerMark: Mark;
}

const CHOICES: { [Key in keyof Setup]: { legend: string; labels: Record<Setup[Key], string> } } = {
  opponent: { legend: WORDS.opponent, labels: { computer: WORDS.computer, person: WORDS.person } },
  difficulty: {
    legend: WORDS.difficulty,
    labels: { win: WORDS.aimsToWin, draw: WORDS.aimsToDraw, lose: WORDS.aimsToLose },
  },
  computerMark: { legend: WORDS.firstMove, labels: { O: WORDS.yours, X: WORDS.computers } },
};

@customElement('tic-tac-toe-game')
export class TicTacToeGame extends AppElement {
  @state() private setup: Setup = { opponent: 'computer', difficulty: 'draw', computerMark: 'O' };
  @state() private board = EMPTY_BOARD;
  /** The square that the computer has just taken. */
  private reply?: number;

  private get computer(): Mark | undefined {
    return this.setup.opponent === 'computer' ? this.setup.computerMark : undefined;
  }

  private restart(change: Partial<Setup> = {}): void {
    this.setup = { ...this.setup, ...change };
    this.board = EMPTY_BOARD;
    this.letComputerMove();
  }

  private take(square: number): void {
    if (this.board[square] || outcome(this.board)) return;
    this.board = place(this.board, square);
    this.letComputerMove();
  }

  private letComputerMove(): void {
    this.reply = undefined;
    if (outcome(this.board) || markToMove(this.board) !== this.computer) return;
    this.reply = computerMove(this.board, this.setup.difficulty, draw);
    this.board = place(this.board, this.reply);
  }

  private describe(): string {
    const result = outcome(this.board);
    if (result) return describeOutcome(result, this.computer);
    if (!this.computer) return say(WORDS.toMove, { mark: markToMove(this.board) });
    return say(this.reply === undefined ? WORDS.opening : WORDS.squares[this.reply].taken);
  }

  protected override render(): TemplateResult {
    const isOver = outcome(this.board) !== null;
    return html`<div class="squares" role="group" aria-label=${say(WORDS.board)}>
        ${this.board.map((mark, square) => this.renderSquare(mark, square))}
      </div>
      <div class="stack">
        ${commentary(this.describe(), isOver)} ${nextGameButtons(isOver, () => this.restart())}
        <div class="card stack">
          ${this.renderChoice('opponent')}
          ${this.computer && [this.renderChoice('difficulty'), this.renderChoice('computerMark')]}
        </div>
        <details class="card">
          <summary>${say(WORDS.tutorial)}</summary>
          <p>${joinSentences(WORDS.rules.map((rule) => say(rule)))}</p>
        </details>
      </div>`;
  }

  private renderSquare(mark: Mark | null, square: number): TemplateResult {
    const isWinning = winningLine(this.board)?.includes(square);
    const name = say(WORDS.squares[square].name);
    // Not `disabled`, which would drop the keyboard's focus and hide the mark from Tab.
    return html`<button
      class="square ${isWinning ? 'winning' : ''} ${square === this.reply ? 'reply' : ''}"
      data-mark=${mark ?? nothing}
      aria-label=${mark ? say(WORDS.markedSquare, { square: name, mark }) : say(WORDS.emptySquare, { square: name })}
      aria-disabled=${Boolean(mark ?? outcome(this.board))}
      @click=${() => this.take(square)}
    >
      ${mark && icon(MARK_PICTURES[mark])}
    </button>`;
  }

  private renderChoice(key: keyof Setup): TemplateResult {
    const { legend, labels } = CHOICES[key];
    const chip = ([value, label]: [string, string]): TemplateResult =>
      html`<label class="chip">
        <input
          class="visually-hidden"
          type="radio"
          name=${key}
          .checked=${this.setup[key] === value}
          @change=${() => this.restart({ [key]: value })}
        />${say(label)}
      </label>`;
    return html`<fieldset class="row">
      <legend>${say(legend)}</legend>
      ${Object.entries(labels).map(chip)}
    </fieldset>`;
  }
}
