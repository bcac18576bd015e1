import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { USERNAME_PATTERN, isSameName } from '../../../../shared/protocol/names.ts';
import type { NamedPlayer } from '../../../../shared/protocol/profiles.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { say } from '../../../../shared/words/say.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { playerName } from '../../ui/player-name.ts';
import { searchPlayers, suggestOpponents } from './suggestions.ts';
import './opponent-form.css';

const SEARCH_PAUSE_MS = 200;

/** A form that asks for an opponent's name, and suggests some. */
export class OpponentElement extends DeviceElement {
  /** What is in the field. */
  @property() opponent = '';
  @state() private found: NamedPlayer[] = [];
  private searchTimer?: number;

  /** What the server would say of a name, as far as that can be known offline. */
  protected faultIn(name: string, ifOwn: string): string {
    if (!USERNAME_PATTERN.test(name)) return say(ACCOUNT.usernameRule);
    return isSameName(name, this.snapshot.account?.username ?? '') ? ifOwn : '';
  }

  private type(event: InputEvent): void {
    const typed = (this.opponent = (event.target as HTMLInputElement).value);
    this.problem = '';
    clearTimeout(this.searchTimer);
    this.searchTimer = setTimeout(() => void this.search(typed), SEARCH_PAUSE_MS);
  }

  private async search(typed: string): Promise<void> {
    const found = await searchPlayers(typed);
    if (typed === this.opponent) this.found = found;
  }

  protected field(enterKey: 'send' | 'go'): TemplateResult {
    return html`<label class="field">
      ${say(CHALLENGES.opponent)}
      <input
        .value=${this.opponent}
        placeholder=${say(CHALLENGES.namePlaceholder)}
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        enterkeyhint=${enterKey}
        required
        @input=${this.type}
      />
    </label>`;
  }

  protected suggestions(): TemplateResult {
    const names = suggestOpponents(this.snapshot, this.opponent, this.found);
    const pick = (name: string): void => {
      this.opponent = name;
      this.problem = '';
      this.querySelector<HTMLElement>('.button')?.focus();
    };
    return html`<div
      class="suggestions"
      role="group"
      aria-label=${say(CHALLENGES.suggestions)}
      ?hidden=${names.length === 0}
    >
      ${names.map((name) => html`<button type="button" class="chip" @click=${() => pick(name)}>${playerName(name)}</button>`)}
    </div>`;
  }
}
