import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Challenge, Notification, NotificationKind } from '../../../../shared/protocol/objects.ts';
import { NOTIFICATIONS } from '../../../../shared/words/en/notifications.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { guestState } from '../account/guest-state.ts';
import { opponentOf } from '../challenges/sides.ts';
import { ticket } from '../challenges/ticket.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { emptyState, quietStall } from '../../ui/scenes.ts';
import { markRead } from '../../device/mark-read.ts';
import './push-switch.ts';

function announcement(kind: NotificationKind, challenge: Challenge, me: string): string {
  const name = opponentOf(challenge, me);
  if (name === null)
    return say(kind === 'expired' ? NOTIFICATIONS.invitationExpired : NOTIFICATIONS.invitation);
  if (kind !== 'settled') return say(NOTIFICATIONS[kind], { name });
  return say(challenge.winner === me ? NOTIFICATIONS.won : NOTIFICATIONS.lost, { name });
}

@customElement('notifications-page')
export class NotificationsPage extends DeviceElement {
  private readonly pager = new Pager(this);

  /** Its button disappears, so the focus moves to `next` first. */
  private markRead(notifications: Notification[], next?: HTMLElement | null): Promise<void> {
    next?.focus();
    return this.perform(() => markRead(notifications));
  }

  protected override render(): TemplateResult {
    const { account, notifications, unread } = this.snapshot;
    return html`<div class="page">
      <div class="heading">
        <h1>${say(PAGES.notifications)}</h1>
        <button
          class="button quiet"
          ?hidden=${unread === 0}
          @click=${() => this.markRead(notifications, this.closest('main'))}
        >
          ${say(NOTIFICATIONS.markAllRead)}
        </button>
      </div>
      ${this.problemLine()} ${account ? this.list(account.username) : guestState()}
      ${account && html`<push-switch class="card"></push-switch>`}
    </div>`;
  }

  private list(me: string): TemplateResult {
    const { notifications } = this.snapshot;
    if (notifications.length === 0) {
      return emptyState(quietStall(), say(NOTIFICATIONS.empty), say(NOTIFICATIONS.emptyHint));
    }
    const challenges = new Map(this.snapshot.challenges.map((challenge) => [challenge.id, challenge]));
    const seen = new Set<string>();
    const item = (notification: Notification): TemplateResult | undefined => {
      const { kind, challengeId, createdAt: time, read } = notification;
      const challenge = challenges.get(challengeId);
      const isOvertaken = seen.has(challengeId);
      seen.add(challengeId);
      const marker = read ? undefined : this.unreadMarker(notification);
      return (
        challenge &&
        ticket(challenge, me, { title: announcement(kind, challenge, me), time, marker, isOvertaken })
      );
    };
    return html`<ul class="stack">
        ${repeat(notifications.slice(0, this.pager.limit), ({ id }) => id, item)}
      </ul>
      ${this.pager.moreButton(notifications.length)}`;
  }

  private unreadMarker(notification: Notification): TemplateResult {
    const markThis = ({ target }: Event): Promise<void> =>
      this.markRead([notification], (target as Element).closest('li')?.querySelector('a'));
    return html`<button
      class="unread icon-button"
      aria-label=${say(NOTIFICATIONS.markRead)}
      title=${say(NOTIFICATIONS.markRead)}
      @click=${markThis}
    ></button>`;
  }
}
