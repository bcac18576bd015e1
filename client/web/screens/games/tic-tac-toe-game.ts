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
  TUTORIAL,
  winningLine,
} from '../../../../shared/mini-games/tic-tac-toe.ts';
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
  opponent: { legend: 'Play against', labels: { computer: 'The computer', person: 'A person' } },
  difficulty: { legend: 'Difficulty: it aims to', labels: { win: 'Win', draw: 'Draw', lose: 'Lose' } },
  computerMark: { legend: 'First move', labels: { O: 'Yours', X: 'The computer’s' } },
};

function squareName(square: number): string {
  return `${['Top', 'Middle', 'Bottom'][Math.floor(square / 3)]} ${['left', 'centre', 'right'][square % 3]}`;
}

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
    if (!this.computer) return `${markToMove(this.board)} to move.`;
    if (this.reply === undefined) return 'You are X. Take a square.';
    return `The computer took ${squareName(this.reply).toLowerCase()}. Your move.`;
  }

  protected override render(): TemplateResult {
    const isOver = outcome(this.board) !== null;
    return html`<div class="squares" role="group" aria-label="Board">
        ${this.board.map((mark, square) => this.renderSquare(mark, square))}
      </div>
      <div class="stack">
        ${commentary(this.describe(), isOver)} ${nextGameButtons(isOver, () => this.restart())}
        <div class="card stack">
          ${this.renderChoice('opponent')}
          ${this.computer && [this.renderChoice('difficulty'), this.renderChoice('computerMark')]}
        </div>
        <details class="card">
          <summary>Tutorial</summary>
          <p>${TUTORIAL.join(' ')}</p>
        </details>
      </div>`;
  }

  private renderSquare(mark: Mark | null, square: number): TemplateResult {
    const isWinning = winningLine(this.board)?.includes(square);
    // Not `disabled`, which would drop the keyboard's focus and hide the mark from Tab.
    return html`<button
      class="square ${isWinning ? 'winning' : ''} ${square === this.reply ? 'reply' : ''}"
      data-mark=${mark ?? nothing}
      aria-label="${squareName(square)}: ${mark ?? 'empty'}"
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
        />${label}
      </label>`;
    return html`<fieldset class="row">
      <legend>${legend}</legend>
      ${Object.entries(labels).map(chip)}
    </fieldset>`;
  }
}
