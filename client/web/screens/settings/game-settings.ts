import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Direction, DIRECTIONS } from '../../../../shared/maze-game/direction.ts';
import { ARROW_KEYS } from '../play/input/keyboard.ts';
import { DIRECTION_NAMES } from '../play/thumb-pad.ts';
import { AppElement } from '../../base/element.ts';
import { padChoice, preference, skinChoice, soundChoice } from '../../ui/choices.ts';
import { DEFAULT_PREFERENCES, prefer, preferences } from '../../base/preferences.ts';
import './game-settings.css';

/** These already have a job in the game or on the page. */
const RESERVED_KEYS = [...ARROW_KEYS, 'Space', 'Enter'];

const keyName = (code: string): string => code.replace(/^(Key|Digit)/, '');

/** The skin, sound, thumb pad and keys. */
@customElement('game-settings')
export class GameSettings extends AppElement {
  /** The direction whose new key is awaited. */
  @state() private remapping?: Direction;
  @state() private message = '';

  private ask(direction: Direction): void {
    this.remapping = direction;
    this.message = `Press the key for ${DIRECTION_NAMES[direction]}, or Escape to keep it.`;
  }

  private remap(event: KeyboardEvent): void {
    const { remapping: direction } = this;
    if (direction === undefined || event.repeat) return;
    if (event.code === 'Escape' || event.code === 'Tab') return this.finish('');
    event.preventDefault();
    if (RESERVED_KEYS.includes(event.code)) return this.finish(`${event.code} already has a job.`);

    // A key that another direction had is swapped for this one's old key.
    const { keys } = preferences();
    prefer({
      keys: keys.map((code) => (code === event.code ? keys[direction] : code)).with(direction, event.code),
    });
    this.finish(`${DIRECTION_NAMES[direction]} is now ${keyName(event.code)}.`);
  }

  private reset(): void {
    prefer({ keys: DEFAULT_PREFERENCES.keys });
    this.finish('The keys are W, A, S and D again.');
  }

  private finish(message: string): void {
    this.remapping = undefined;
    this.message = message;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const key = (direction: Direction): TemplateResult =>
      html`<button
        class="chip"
        aria-pressed=${direction === this.remapping}
        @click=${() => this.ask(direction)}
      >
        <small>${DIRECTION_NAMES[direction]} key</small> ${keyName(preferences().keys[direction])}
      </button>`;
    return html`<div class="stack" @change=${() => this.requestUpdate()}>
      ${skinChoice()} ${soundChoice()}
      ${
        'vibrate' in navigator
          ? preference('Vibration', 'vibration', [
              [true, 'On'],
              [false, 'Off'],
            ])
          : nothing
      }
      ${padChoice()}
      <div class="choice">
        <b>Keys</b><button class="button quiet" @click=${this.reset}>Reset keys</button>
      </div>
      <div class="keys" @keydown=${this.remap}>${DIRECTIONS.map(key)}</div>
      <p class="muted" aria-live="polite">
        ${this.message || 'The arrow keys and a gamepad always work. Space pauses.'}
      </p>
    </div>`;
  }
}
