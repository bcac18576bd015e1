import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CODE_LENGTH, parseInviteCode } from '../../../../../shared/protocol/names.ts';
import { navigate } from '../../../base/router.ts';
import { DeviceElement } from '../../../ui/device-element.ts';
import { ticketStall } from '../../../ui/scenes.ts';

/** A place to type a code. An iPhone opens links in Safari, so this is how one reaches the installed app. */
@customElement('code-page')
export class CodePage extends DeviceElement {
  private readonly submit = this.onSubmit<'typed'>(async ({ typed }) => {
    const code = parseInviteCode(/\/c\/(\w+)/i.exec(typed)?.[1] ?? typed);
    if (code) navigate(`/c/${code}`);
    else this.problem = `A code is ${CODE_LENGTH} letters and digits.`;
  });

  protected override render(): TemplateResult {
    return html`<div class="page">
      ${ticketStall()}
      <form class="card stack" @submit=${this.submit}>
        <h1>Have a code?</h1>
        <p class="muted">Type the code on a friend's invitation, or paste its link.</p>
        <label class="field">
          Code
          <input name="typed" autocomplete="off" autocapitalize="characters" spellcheck="false" required />
        </label>
        ${this.problemLine()}
        <button class="button primary large">Find the challenge</button>
      </form>
    </div>`;
  }
}
