import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { findUsername } from '../../../../../shared/protocol/names.ts';
import { DUEL_FORM } from '../../../../../shared/words/en/duel.ts';
import { say } from '../../../../../shared/words/say.ts';
import { navigate } from '../../../base/router.ts';
import { type DuelView, save } from '../../../device/device.ts';
import { OpponentElement } from '../opponent-element.ts';

/** Sends a duel that the server refused to another name, or as a link, with the attempt that it has. */
@customElement('duel-rename-form')
export class DuelRenameForm extends OpponentElement {
  @property({ attribute: false }) duel!: DuelView;

  override connectedCallback(): void {
    super.connectedCallback();
    this.opponent = this.duel.to ?? '';
  }

  private readonly submit = this.onSubmit(async () => {
    const to = findUsername(this.opponent);
    this.problem = this.faultIn(to, say(DUEL_FORM.notYourself));
    if (!this.problem) await this.reopen(to);
  });

  private async reopen(to: string | null): Promise<void> {
    const { id: duelId, attemptId, relaxed } = this.duel;
    await save({ type: 'duel.open', duelId, attemptId, to, relaxed });
    navigate(pageUrl('/duels/:id', { id: duelId }));
  }

  protected override render(): TemplateResult {
    return html`<small>${say(DUEL_FORM.renameHint)}</small>
      <form class="field-row" @submit=${this.submit}>
        ${this.field('send')}
        <button class="button mint">${say(DUEL_FORM.send)}</button> ${this.suggestions()}
        ${this.problemLine()}
      </form>
      <button class="button quiet" @click=${() => this.perform(() => this.reopen(null))}>
        ${say(DUEL_FORM.makeLink)}
      </button>`;
  }
}
