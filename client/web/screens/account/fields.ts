import { html, nothing, type TemplateResult } from 'lit';
import { MIN_PASSWORD_LENGTH } from '../../../../shared/protocol/limits.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { say } from '../../../../shared/words/say.ts';

interface Field {
  label: string;
  name: string;
  autocomplete: 'username' | 'current-password' | 'new-password' | 'off';
  hint?: string;
  value?: string;
}

export const usernameField = (more: Pick<Field, 'hint' | 'value'>): TemplateResult =>
  field({ label: say(ACCOUNT.username), name: 'username', autocomplete: 'username', ...more });

export const passwordField = (label: string): TemplateResult =>
  field({ label, name: 'password', autocomplete: 'current-password' });

export const newPasswordField = (label: string, name: string): TemplateResult =>
  field({
    label,
    name,
    autocomplete: 'new-password',
    hint: say(ACCOUNT.passwordRule, { count: MIN_PASSWORD_LENGTH }),
  });

export const codeField = (parts: Pick<Field, 'label' | 'name' | 'hint'>): TemplateResult =>
  field({ ...parts, autocomplete: 'off' });

export const checkbox = (label: string, name: string): TemplateResult =>
  html`<label class="check"><input type="checkbox" name=${name} checked /> ${label}</label>`;

/** The hint sits outside the label, so that the field's name is its label alone. */
function field({ label, name, autocomplete, hint, value = '' }: Field): TemplateResult {
  return html`<div>
    <label class="field">
      ${label}
      <input
        name=${name}
        type=${autocomplete.endsWith('password') ? 'password' : 'text'}
        autocomplete=${autocomplete}
        value=${value}
        aria-describedby=${hint ? `${name}-hint` : nothing}
        autocapitalize=${autocomplete === 'off' ? 'characters' : 'none'}
        autocorrect="off"
        spellcheck="false"
        required
      />
    </label>
    ${hint && html`<small id="${name}-hint">${hint}</small>`}
  </div>`;
}
