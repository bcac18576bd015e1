import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { NotificationKind } from '../../../../shared/protocol/objects.ts';
import { NOTIFICATIONS } from '../../../../shared/words/en/notifications.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { guestState } from '../account/guest-state.ts';
import { opponentOf } from '../challenges/sides.ts';
import { arrangementOf, ticket } from '../challenges/ticket.ts';
import { leagueNews } from '../leagues/league-news.ts';
import '../leagues/rounds-to-play.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { emptyState, quietStall } from '../../ui/scenes.ts';
import { steady } from '../../ui/steady.ts';
import { type ChallengeView, listNotifications, type NotificationView, Stored } from '../../device/device.ts';
import { markAllRead, markRead } from '../../device/mark-read.ts';
import { hostNotice } from './host-notice.ts';
import './push-switch.ts';

type ChallengeNews = Exclude<NotificationKind, `${string}_${string}`>;
const isChallengeNews = (kind: NotificationKind): kind is ChallengeNews => !kind.includes('_');

function announcement(kind: ChallengeNews, challenge: ChallengeView, me: string): string {
  const name = opponentOf(challenge, me);
  if (name === null)
    return say(kind === 'expired' ? NOTIFICATIONS.invitationExpired : NOTIFICATIONS.invitation);
  if (kind !== 'settled') return say(NOTIFICATIONS[kind], { name });
  return say(challenge.result.kind === 'won' ? NOTIFICATIONS.won : NOTIFICATIONS.lost, { name });
}

@customElement('notifications-page')
export class NotificationsPage extends DeviceElement {
  private readonly pager = new Pager(this);
  private readonly notifications = new Stored(this, listNotifications, () => [this.pager.toRead]);

  /** Its button disappears, so the focus moves to `next` first. */
  private mark(work: () => Promise<void>, next?: HTMLElement | null): Promise<void> {
    next?.focus();
    return this.perform(work);
  }

  protected override render(): TemplateResult {
    const { account, unread } = this.snapshot;
    return html`<div class="page">
      <div class="heading">
        <h1>${say(PAGES.notifications)}</h1>
        <button
          class="button quiet"
          ?hidden=${unread === 0}
          @click=${() => this.mark(markAllRead, this.closest('main'))}
        >
          ${say(NOTIFICATIONS.markAllRead)}
        </button>
      </div>
      ${this.problemLine()}
      <rounds-to-play></rounds-to-play> ${account ? this.list(account.username) : guestState()}
      ${account && html`<push-switch class="card"></push-switch>`}
    </div>`;
  }

  private list(me: string): TemplateResult | undefined {
    const notifications = this.notifications.value;
    if (!notifications) return undefined;
    if (notifications.length === 0) {
      return emptyState(quietStall(), say(NOTIFICATIONS.empty), say(NOTIFICATIONS.emptyHint));
    }
    const item = (notification: NotificationView): TemplateResult | undefined => {
      const { id, kind, challenge, createdAt: time, read, isOvertaken } = notification;
      const marker = read ? undefined : this.unreadMarker(id);
      if (notification.leagueId) return leagueNews(notification, marker);
      if (!isChallengeNews(kind)) return hostNotice(notification, me, marker);
      return (
        challenge &&
        ticket(challenge, me, { title: announcement(kind, challenge, me), time, marker, isOvertaken })
      );
    };
    const shown = notifications.slice(0, this.pager.limit);
    return html`<ul class="stack" ${steady(arrangementOf(shown.flatMap(({ challenge }) => challenge ?? [])))}>
        ${repeat(shown, ({ id }) => id, item)}
      </ul>
      ${this.pager.moreButton(notifications.length)}`;
  }

  private unreadMarker(id: string): TemplateResult {
    const markThis = ({ target }: Event): Promise<void> =>
      this.mark(() => markRead([id]), (target as Element).closest('li')?.querySelector('a'));
    return html`<button
      class="unread icon-button"
      aria-label=${say(NOTIFICATIONS.markRead)}
      title=${say(NOTIFICATIONS.markRead)}
      @click=${markThis}
    ></button>`;
  }
}
