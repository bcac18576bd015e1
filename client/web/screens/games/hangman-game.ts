import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import wordList from '../../../../shared/mini-games/hangman-words.txt?raw';
import {
  chancesLeft,
  describeGuess,
  ending,
  guess,
  type Hangman,
  misses,
  revealed,
  startHangman,
  type Verdict,
} from '../../../../shared/mini-games/hangman.ts';
import { ENGLISH } from '../../../../shared/words/choose-language.ts';
import { LANGUAGE } from '../../../../shared/words/en/language.ts';
import { HANGMAN } from '../../../../shared/words/en/small-games.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { formatList } from '../../../../shared/words/lists.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { commentary, draw, nextGameButtons } from './small-game.ts';
import './hangman.css';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'.split('');

const POST = 'M8 116h44M24 116V6h62v12M24 28 46 6';
/** A paper doll with a lantern for a head. Each miss lights one part. */
const LIMBS = [
  'M79 19h14c12 6 12 22 0 28H79c-12-6-12-22 0-28M81 31v2M91 31v2',
  'M86 48v32',
  'M86 56 68 70',
  'M86 56l18 14',
  'M86 80l-13 24',
  'M86 80l13 24',
];

@customElement('hangman-game')
export class HangmanGame extends AppElement {
  @state() private game = startHangman(wordList, draw);
  @state() private verdict?: Verdict;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKey);
  }

  /** Reads the character typed, not the key's position, so that every keyboard layout works. */
  private readonly onKey = ({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void => {
    if (ctrlKey || metaKey || altKey || repeat || target instanceof HTMLInputElement) return;
    if (/^[a-z]$/i.test(key)) this.attempt(key);
  };

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const field = this.querySelector('input');
    if (!field) return;
    this.attempt(field.value);
    if (this.verdict !== 'invalid') field.value = '';
  }

  private attempt(typed: string): void {
    if (!ending(this.game)) ({ game: this.game, verdict: this.verdict } = guess(this.game, typed));
  }

  private restart(): void {
    this.game = startHangman(wordList, draw);
    this.verdict = undefined;
    this.querySelector('form')?.reset();
  }

  protected override render(): TemplateResult {
    const { game, verdict } = this;
    const isOver = ending(game) !== null;
    const news = verdict ? describeGuess(game, verdict) : say(HANGMAN.opening, { count: game.word.length });
    return html`<div class="card puzzle ${ending(game) ?? ''}">${gallows(game)} ${wordSlots(game)}</div>
      <div class="stack">
        ${commentary(news, isOver)}
        <div class="letters" role="group" aria-label=${say(HANGMAN.letters)}>
          ${ALPHABET.map((letter) => this.renderLetter(letter))}
        </div>
        <form class="field-row" @submit=${this.onSubmit}>
          <label class="field">
            ${say(HANGMAN.wholeWord)}
            <input maxlength="40" autocomplete="off" autocapitalize="none" spellcheck="false" />
          </label>
          <button class="button mint">${say(HANGMAN.guess)}</button>
        </form>
        ${nextGameButtons(isOver, () => this.restart())}
        <p class="muted" ?hidden=${LANGUAGE.tag === ENGLISH}>${say(HANGMAN.inEnglish)}</p>
      </div>`;
  }

  private renderLetter(letter: string): TemplateResult {
    const isTried = this.game.guesses.includes(letter);
    const result = this.game.word.includes(letter) ? 'hit' : 'miss';
    const capital = letter.toUpperCase();
    const tried = say(result === 'hit' ? HANGMAN.hitLetter : HANGMAN.missedLetter, { letter: capital });
    return html`<button
      class="button ${isTried ? result : ''}"
      aria-label=${isTried ? tried : capital}
      aria-disabled=${isTried || ending(this.game) !== null}
      @click=${() => this.attempt(letter)}
    >
      ${capital}
    </button>`;
  }
}

function gallows(game: Hangman): TemplateResult {
  const left = chancesLeft(game);
  return html`<svg class="gallows" viewBox="0 0 120 120" aria-hidden="true">
      <path class="post" d=${POST} />
      <path class="unlit" d=${LIMBS.join('')} />
      <path d=${LIMBS.slice(0, misses(game).length).join('')} />
    </svg>
    <p class="chances" aria-live="polite" aria-atomic="true">
      ${sayWith(HANGMAN.chancesLeft, { count: left, number: html`<b>${formatNumber(left)}</b>` })}
    </p>`;
}

/** A loss fills in the letters that were never found. */
function wordSlots(game: Hangman): TemplateResult {
  const letters = revealed(game);
  const isLost = ending(game) === 'lost';
  const spoken = formatList(
    letters.map((letter) => letter?.toUpperCase() ?? say(HANGMAN.blank)),
    'narrow',
  );
  const slot = (letter: string | null, nth: number): TemplateResult =>
    html`<span class=${letter ? 'found' : ''}>${letter ?? (isLost ? game.word[nth] : '')}</span>`;
  return html`<div class="word" role="img" aria-label=${say(HANGMAN.word, { letters: spoken })}>
    ${letters.map(slot)}
  </div>`;
}
