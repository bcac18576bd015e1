import { html, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { User } from '../../../../shared/protocol/objects.ts';
import { RECOVERY } from '../../../../shared/words/en/recovery.ts';
import { say } from '../../../../shared/words/say.ts';
import { holdRecoveryCode, markRecoveryCodeKept } from '../../device/recovery.ts';
import { saveFile } from '../../ui/save-file.ts';
import './copy-button.ts';
import './codes.css';

/** A new recovery code, with the ways to keep it. It stays until it is put away, and counts as kept once copied or saved. */
export function recoverySlip({ id, username }: User, code: string): TemplateResult {
  function save(): void {
    const link = location.origin + pageUrl('/recover');
    saveFile(`chomp-duel-${username}.txt`, say(RECOVERY.file, { username, code, link }), 'text/plain');
    void markRecoveryCodeKept();
  }
  return html`<section class="recovery-slip">
    <p>${say(RECOVERY.fresh)}</p>
    <code class="secret" dir="ltr" translate="no" @copy=${markRecoveryCodeKept}>${code}</code>
    <copy-button .text=${code} @copied=${markRecoveryCodeKept}></copy-button>
    <button class="button" @click=${save}>${say(RECOVERY.save)}</button>
    <button class="button quiet" @click=${() => holdRecoveryCode(id, undefined)}>
      ${say(RECOVERY.done)}
    </button>
  </section>`;
}
