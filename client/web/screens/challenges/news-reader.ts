import { customElement, property } from 'lit/decorators.js';
import { Stored } from '../../device/device.ts';
import { markRead, unreadIdsOf } from '../../device/mark-read.ts';
import { DeviceElement } from '../../ui/device-element.ts';

/** To see a challenge or a duel is to read its news, including any that arrives while it is on screen. */
@customElement('news-reader')
export class NewsReader extends DeviceElement {
  @property() contestId = '';
  private readonly unreadIds = new Stored(this, unreadIdsOf, () => [this.contestId]);
  private readonly seen = new Set<string>();

  protected override updated(): void {
    if (document.hidden) return;
    const news = (this.unreadIds.value ?? []).filter((id) => !this.seen.has(id));
    for (const id of news) this.seen.add(id);
    // If storage refuses, they simply stay unread.
    markRead(news).catch(() => {});
  }
}
