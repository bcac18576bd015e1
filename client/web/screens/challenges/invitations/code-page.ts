import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { CODE_LENGTH, parseInviteCode } from '../../../../../shared/protocol/names.ts';
import { CHALLENGES } from '../../../../../shared/words/en/challenges.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { LEAGUE_INVITATION } from '../../../../../shared/words/en/leagues.ts';
import { say } from '../../../../../shared/words/say.ts';
import { navigate } from '../../../base/router.ts';
import { DeviceElement } from '../../../ui/device-element.ts';
import { ticketStall } from '../../../ui/scenes.ts';

/** A place to type a code. An iPhone opens links in Safari, so this is how one reaches the installed app. */
@customElement('code-page')
export class CodePage extends DeviceElement {
  @property({ type: Boolean }) isForLeague = false;

  private readonly submit = this.onSubmit<'typed'>(async ({ typed }) => {
    const code = parseInviteCode(typed);
    // A pasted link says for itself what it leads to. A challenge's page passes on a code of any other kind.
    const letter = /\/([cdl])\//i.exec(typed)?.[1].toLowerCase() ?? (this.isForLeague ? 'l' : 'c');
    if (code) navigate(pageUrl(`/${letter as 'c' | 'd' | 'l'}/:code`, { code }));
    else this.problem = say(INVITATION.codeRule, { length: CODE_LENGTH });
  });

  protected override render(): TemplateResult {
    const { codeHint } = this.isForLeague ? LEAGUE_INVITATION : INVITATION;
    return html`<div class="page">
      ${ticketStall()}
      <form class="card stack" @submit=${this.submit}>
        <h1>${say(CHALLENGES.haveCode)}</h1>
        <p class="muted">${say(codeHint)}</p>
        <label class="field">
          ${say(INVITATION.code)}
          <input name="typed" autocomplete="off" autocapitalize="characters" spellcheck="false" required />
        </label>
        ${this.problemLine()}
        <button class="button primary large">${say(INVITATION.find)}</button>
      </form>
    </div>`;
  }
}
