import { html, type TemplateResult } from 'lit';
import { save } from '../../device/device.ts';
import { markContestRead } from '../../device/mark-read.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Rematch } from './rematch.ts';
import './contest-actions.css';

type Closing =
  | { type: 'challenge.decline' | 'challenge.cancel'; challengeId: string }
  | { type: 'duel.decline' | 'duel.cancel'; duelId: string };

/** The buttons of one challenge or duel. */
export class ContestActions extends DeviceElement {
  protected readonly rematch = new Rematch(this);

  protected button(look: string, text: string, work: () => Promise<void>): TemplateResult {
    return html`<button class="button ${look}" @click=${() => this.perform(work)}>${text}</button>`;
  }

  protected closingButton(look: string, text: string, closing: Closing): TemplateResult {
    return html`<button class="button ${look}" @click=${() => this.close(closing)}>${text}</button>`;
  }

  private close(closing: Closing): Promise<void> {
    return this.performAndHold(async () => {
      // The button is about to go, and the keyboard's place must not go with it.
      this.closest('main')?.focus();
      await save(closing);
      await markContestRead('duelId' in closing ? closing.duelId : closing.challengeId);
    });
  }
}
