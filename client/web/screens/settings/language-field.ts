import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SETTINGS } from '../../../../shared/words/en/settings.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon } from '../../base/icons.ts';
import { languageState, setLanguage } from '../../device/language.ts';
import { languageNames, wantedLanguage } from '../../device/wanted-language.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import './language-field.css';

/** For whoever cannot read the label. */
const GLOBE_ICON = 'M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';

@customElement('language-field')
export class LanguageField extends DeviceElement {
  protected override render(): TemplateResult {
    const wanted = wantedLanguage();
    const state = languageState();
    const names = languageNames();
    const options = Object.entries(names)
      .toSorted(([, a], [, b]) => (a < b ? -1 : 1))
      .map(
        ([tag, name]) => html`<option value=${tag} lang=${tag} .selected=${tag === wanted}>${name}</option>`,
      );
    const choose = ({ target }: Event): void => setLanguage((target as HTMLSelectElement).value);
    const isComing = state === 'fetching' || state === 'awaitingNetwork';
    return html`<label for="language">${icon(GLOBE_ICON)} ${say(SETTINGS.language)}</label>
      <select id="language" translate="no" @change=${choose}>
        ${options}
      </select>
      <p class="muted" aria-live="polite">
        ${isComing ? say(SETTINGS[state], { language: names[wanted] }) : ''}
      </p>`;
  }
}
