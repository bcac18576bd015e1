import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Audience, AUDIENCES } from '../../../../shared/protocol/audiences.ts';
import { handleOf, MAX_DISPLAY_NAME_LENGTH } from '../../../../shared/protocol/display-names.ts';
import { checkFreeName } from '../../../../shared/protocol/free-names.ts';
import { AUDIENCE_NAMES, PROFILE_SETTINGS } from '../../../../shared/words/en/profile-settings.ts';
import { because, explain } from '../../../../shared/words/reasons.ts';
import { say } from '../../../../shared/words/say.ts';
import { save } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import './profile-settings.css';

@customElement('display-name-form')
export class DisplayNameForm extends DeviceElement {
  /** Until the player types, the field follows the account. */
  @state() private typed?: string;
  @state() private savedId?: string;

  private readonly submit = this.onSubmit<'displayName'>(async ({ displayName }) => {
    const checked = displayName.trim() ? checkFreeName(displayName, MAX_DISPLAY_NAME_LENGTH) : undefined;
    if (checked?.ok === false) {
      this.problem = explain(because(...checked.why));
      return;
    }
    this.savedId = await save({ type: 'profile.update', displayName: checked?.name ?? null });
    this.typed = undefined;
  });

  private type(event: InputEvent): void {
    this.typed = (event.target as HTMLInputElement).value;
    this.savedId = undefined;
    this.problem = '';
  }

  protected override render(): TemplateResult {
    const { profile, outbox } = this.snapshot;
    const queued = outbox.find(({ mutation }) => mutation.id === this.savedId);
    const refusal = queued?.problem && explain(queued.problem);
    const outcome = say(queued ? PROFILE_SETTINGS.queued : PROFILE_SETTINGS.saved);
    const rule = { count: MAX_DISPLAY_NAME_LENGTH, handle: handleOf(profile?.username ?? '') };
    return html`<form class="field-row" @submit=${this.submit}>
      <label class="field">
        ${say(PROFILE_SETTINGS.displayName)}
        <input
          name="displayName"
          dir="auto"
          .value=${this.typed ?? profile?.displayName ?? ''}
          autocomplete="nickname"
          aria-describedby="display-name-rule"
          @input=${this.type}
        />
      </label>
      <button class="button mint">${say(PROFILE_SETTINGS.save)}</button>
      <small id="display-name-rule">${say(PROFILE_SETTINGS.displayNameRule, rule)}</small>
      ${this.problemLine(this.problem || refusal)}
      <p class="good" aria-live="polite">${this.savedId && !refusal ? outcome : ''}</p>
    </form>`;
  }
}

/** Who may challenge or duel the player. */
@customElement('audience-choice')
export class AudienceChoice extends DeviceElement {
  /** Each choice is saved in its turn, since the arrow keys pass quickly from one to the next. */
  private async choose(challengesFrom: Audience): Promise<void> {
    this.problem = await save({ type: 'profile.update', challengesFrom }).then(
      () => '',
      (error) => this.describeFailure(error),
    );
  }

  protected override render(): TemplateResult {
    const chosen = this.snapshot.profile?.challengesFrom ?? 'anyone';
    const option = (audience: Audience): TemplateResult =>
      html`<label class="check">
        <input
          type="radio"
          name="audience"
          .checked=${audience === chosen}
          @change=${() => this.choose(audience)}
        />
        ${say(AUDIENCE_NAMES[audience])}
      </label>`;
    return html`<fieldset>
        <legend>${say(PROFILE_SETTINGS.audience)}</legend>
        ${AUDIENCES.map(option)}
      </fieldset>
      <small>${say(PROFILE_SETTINGS.audienceHint)}</small>
      ${this.problemLine()}`;
  }
}
