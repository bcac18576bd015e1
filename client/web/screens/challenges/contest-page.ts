import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { say } from '../../../../shared/words/say.ts';
import { Stored } from '../../device/device.ts';
import { markRead, unreadIdsOf } from '../../device/mark-read.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import { guestState } from '../account/guest-state.ts';

/** The page of one challenge or duel. */
export class ContestPage extends DeviceElement {
  @property() contestId = '';
  private readonly unreadIds = new Stored(this, unreadIdsOf, () => [this.contestId]);
  private readonly seen = new Set<string>();

  /** To see it is to read its news, including any that arrives while it is on screen. */
  protected override updated(): void {
    if (document.hidden) return;
    const news = (this.unreadIds.value ?? []).filter((id) => !this.seen.has(id));
    for (const id of news) this.seen.add(id);
    // If storage refuses, they simply stay unread.
    markRead(news).catch(() => {});
  }

  protected absence(title: string, hint: string): TemplateResult {
    const way = html`<a class="button" href=${pageUrl('/challenges/sent')}>${say(CHALLENGE.seeYours)}</a>`;
    return html`<div class="page">
      <h1>${title}</h1>
      ${this.snapshot.account ? emptyState(lostStall(), say(CHALLENGE.missing), hint, way) : guestState()}
    </div>`;
  }
}
