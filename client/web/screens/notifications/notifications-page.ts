import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Challenge, Notification, NotificationKind } from '../../../../shared/protocol/objects.ts';
import { guestState } from '../account/guest-state.ts';
import { opponentOf } from '../challenges/sides.ts';
import { ticket } from '../challenges/ticket.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { emptyState, quietStall } from '../../ui/scenes.ts';
import { markRead } from '../../device/mark-read.ts';
import './push-switch.ts';

function announcement(kind: NotificationKind, challenge: Challenge, me: string): string {
  const opponent = opponentOf(challenge, me) ?? 'an invitation';
  return {
    received: `${opponent} challenged you`,
    accepted: `${opponent} is on it`,
    declined: `${opponent} said no`,
    cancelled: `Called off with ${opponent}`,
    expired: `Time ran out with ${opponent}`,
    reminder: `Time is short with ${opponent}`,
    settled: challenge.winner === me ? `You beat ${opponent}` : `${opponent} beat you`,
  }[kind];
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
        <h1>Notifications</h1>
        <button
          class="button quiet"
          ?hidden=${unread === 0}
          @click=${() => this.markRead(notifications, this.closest('main'))}
        >
          Mark all read
        </button>
      </div>
      ${this.problemLine()} ${account ? this.list(account.username) : guestState()}
      ${account && html`<push-switch class="card"></push-switch>`}
    </div>`;
  }

  private list(me: string): TemplateResult {
    const { notifications } = this.snapshot;
    if (notifications.length === 0) {
      return emptyState(quietStall(), 'A quiet night', 'Challenges and results turn up here.');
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
      aria-label="Mark read"
      title="Mark read"
      @click=${markThis}
    ></button>`;
  }
}
