import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { findUsername, USERNAME_PATTERN, usernameKey } from '../../../../shared/protocol/names.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { explain } from '../../../../shared/words/reasons.ts';
import { say } from '../../../../shared/words/say.ts';
import { challengesOfRun, dismiss, type OutboxItem, randomId, save } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { searchPlayers, suggestOpponents } from './suggestions.ts';
import './challenge-form.css';

const SEARCH_PAUSE_MS = 200;

/** Sends a run to a player by name, and follows it until the server has answered. */
@customElement('opponent-form')
export class OpponentForm extends DeviceElement {
  @property() runId = '';
  /** The score that the player sees, and means to stake. */
  @property({ type: Number }) stake?: number;
  /** What is in the field. */
  @property() opponent = '';
  /** The mutation last sent from here. If it is refused, the next one replaces it. */
  @property() sendId?: string;
  @state() private sentTo = '';
  @state() private found: string[] = [];
  private searchTimer?: number;

  private get queued(): OutboxItem | undefined {
    return this.snapshot.outbox.find(({ mutation }) => mutation.id === this.sendId);
  }

  private readonly submit = this.onSubmit(async () => {
    const to = findUsername(this.opponent);
    this.problem = await this.objectionTo(to);
    if (this.problem) return;
    const refused = this.queued?.problem && this.sendId;
    const { runId, stake } = this;
    this.sendId = await save({ type: 'challenge.send', challengeId: randomId(), runId, stake, to });
    this.sentTo = to;
    this.opponent = '';
    if (refused) await dismiss(refused);
  });

  /** What the server would say, for the mistakes that can be known offline. */
  private async objectionTo(name: string): Promise<string> {
    const { account } = this.snapshot;
    const isSame = (other?: string | null): boolean => usernameKey(other ?? '') === usernameKey(name);
    if (!USERNAME_PATTERN.test(name)) return say(ACCOUNT.usernameRule);
    if (isSame(account?.username)) return say(CHALLENGES.notYourself);
    const isRepeat = (await challengesOfRun(this.runId)).some(({ to }) => isSame(to));
    return isRepeat ? say(CHALLENGES.alreadySent, { name }) : '';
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

  private suggestion(name: string): TemplateResult {
    const pick = (): void => {
      this.opponent = name;
      this.querySelector<HTMLElement>('.button')?.focus();
    };
    return html`<button type="button" class="chip" @click=${pick}>${name}</button>`;
  }

  /** A refused name comes back into the field, to be corrected. */
  protected override willUpdate(): void {
    if (!this.sentTo || !this.queued?.problem) return;
    this.opponent ||= this.sentTo;
    this.sentTo = '';
  }

  protected override render(): TemplateResult {
    const refusal = this.queued?.problem;
    const suggestions = suggestOpponents(this.snapshot, this.opponent, this.found);
    return html`<form @submit=${this.submit}>
      <label class="field">
        ${say(CHALLENGES.opponent)}
        <input
          .value=${this.opponent}
          placeholder=${say(CHALLENGES.namePlaceholder)}
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          enterkeyhint="send"
          required
          @input=${this.type}
        />
      </label>
      <button class="button mint">${say(CHALLENGES.send)}</button>
      <div
        class="suggestions"
        role="group"
        aria-label=${say(CHALLENGES.suggestions)}
        ?hidden=${suggestions.length === 0}
      >
        ${suggestions.map((name) => this.suggestion(name))}
      </div>
      ${this.problemLine(this.problem || (refusal && explain(refusal)))}
      <p class="good" aria-live="polite">${this.progress()}</p>
    </form>`;
  }

  private progress(): string {
    if (!this.sentTo) return '';
    return say(this.queued ? CHALLENGES.queued : CHALLENGES.sent, { name: this.sentTo });
  }
}
