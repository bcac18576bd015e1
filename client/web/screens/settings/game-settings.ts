import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Direction, DIRECTIONS } from '../../../../shared/maze-game/direction.ts';
import { GAME_SETTINGS } from '../../../../shared/words/en/game-settings.ts';
import { PACE } from '../../../../shared/words/en/pace.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { TOUR } from '../../../../shared/words/en/tour.ts';
import { say } from '../../../../shared/words/say.ts';
import { ARROW_KEYS } from '../play/input/keyboard.ts';
import { DIRECTION_NAMES } from '../play/thumb-pad.ts';
import { AppElement } from '../../base/element.ts';
import {
  musicChoice,
  paceChoice,
  padChoice,
  padSizeChoice,
  preference,
  skinChoice,
  soundChoice,
} from '../../ui/choices.ts';
import { DEFAULT_PREFERENCES, prefer, preferences } from '../../base/preferences.ts';
import './game-settings.css';

/** These already have a job in the game or on the page. */
const RESERVED_KEYS = [...ARROW_KEYS, 'Space', 'Enter'];
/** The game leaves a key alone while one of these is down. */
const MODIFIER_KEY = /^(Control|Alt|Meta|OS)/;

/** Chromium on a desktop and Firefox on a phone have `vibrate`, and nothing shakes. */
const canVibrate = (): boolean =>
  'vibrate' in navigator &&
  matchMedia('(pointer: coarse)').matches &&
  !navigator.userAgent.includes('Firefox');

/** Only Chromium has it. */
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

/** The skin, pace, sound, thumb pad and keys. */
@customElement('game-settings')
export class GameSettings extends AppElement {
  /** The direction whose new key is awaited. */
  @state() private remapping?: Direction;
  @state() private message = '';
  @state() private layout?: ReadonlyMap<string, string>;

  override connectedCallback(): void {
    super.connectedCallback();
    (navigator as WithKeyboard).keyboard?.getLayoutMap().then(
      (layout) => (this.layout = layout),
      () => {},
    );
  }

  /** A code names a position as QWERTY does, so it is the last resort. */
  private keyName(code: string): string {
    const character = this.layout?.get(code) ?? preferences().keyCharacters[code];
    return character?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
  }

  private ask(direction: Direction): void {
    this.remapping = direction;
    this.message = say(GAME_SETTINGS.pressKey, { direction: DIRECTION_NAMES[direction] });
  }

  private remap(event: KeyboardEvent): void {
    const { remapping: direction } = this;
    if (direction === undefined || event.repeat || event.code === '') return;
    if (event.code === 'Escape' || event.code === 'Tab') return this.finish('');
    event.preventDefault();
    if (/^\S$/u.test(event.key))
      prefer({ keyCharacters: { ...preferences().keyCharacters, [event.code]: event.key } });
    const key = this.keyName(event.code);
    if (RESERVED_KEYS.includes(event.code)) return this.finish(say(GAME_SETTINGS.keyHasJob, { key }));
    if (MODIFIER_KEY.test(event.code))
      return this.finish(say(GAME_SETTINGS.keyCannotSteer, { key: event.key }));

    // A key that another direction had is swapped for this one's old key.
    const { keys } = preferences();
    prefer({
      keys: keys.map((code) => (code === event.code ? keys[direction] : code)).with(direction, event.code),
    });
    this.finish(say(GAME_SETTINGS.keyIsSet, { direction: DIRECTION_NAMES[direction], key }));
  }

  private reset(): void {
    prefer({ keys: DEFAULT_PREFERENCES.keys });
    this.finish(say(GAME_SETTINGS.keysAreReset));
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
        <small>${say(GAME_SETTINGS.keyLabels[direction])}</small>
        ${this.keyName(preferences().keys[direction])}
      </button>`;
    return html`<div class="stack" @change=${() => this.requestUpdate()}>
      ${skinChoice()}
      <a class="button quiet earn" href=${pageUrl('/tour')}>${say(TOUR.earnSkins)}</a> ${paceChoice()}
      <p class="muted">${say(PACE.meaning)}</p>
      ${soundChoice()} ${musicChoice()}
      ${
        canVibrate()
          ? preference(say(GAME_SETTINGS.vibration), 'vibration', [
              [true, say(GAME_SETTINGS.on)],
              [false, say(GAME_SETTINGS.off)],
            ])
          : nothing
      }
      ${padChoice()} ${padSizeChoice()}
      <div class="choice">
        <b>${say(GAME_SETTINGS.keys)}</b
        ><button class="button quiet" @click=${this.reset}>${say(GAME_SETTINGS.resetKeys)}</button>
      </div>
      <div class="keys" @keydown=${this.remap}>${DIRECTIONS.map(key)}</div>
      <p class="muted" aria-live="polite">${this.message || say(GAME_SETTINGS.alwaysWork)}</p>
    </div>`;
  }
}
