import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { NOTIFICATIONS } from '../../../../shared/words/en/notifications.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { guestState } from '../account/guest-state.ts';
import { arrangementOf, showTicket, type Ticket } from '../challenges/ticket.ts';
import { leagueNews } from '../leagues/league-news.ts';
import '../leagues/rounds-to-play.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { emptyState, quietStall } from '../../ui/scenes.ts';
import { steady } from '../../ui/steady.ts';
import { listNotifications, type NotificationView, Stored } from '../../device/device.ts';
import { markAllRead, markRead } from '../../device/mark-read.ts';
import { contestNews, isOfANeed, listNeeds } from './contest-news.ts';
import { hostNotice } from './host-notice.ts';
import { newsRow } from './news-row.ts';
import './push-switch.ts';
import './notifications.css';

const readPage = (limit: number, me: string): Promise<[Ticket[], NotificationView[]]> =>
  Promise.all([listNeeds(limit, me), listNotifications(limit)]);

/** What needs the player, with its buttons, and then a line for each other thing that has happened. */
@customElement('notifications-page')
export class NotificationsPage extends DeviceElement {
  private readonly pager = new Pager(this);
  private readonly page = new Stored(this, readPage, () => [this.pager.toRead, this.me]);

  private get me(): string {
    return this.snapshot.account?.username ?? '';
  }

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
      ${this.problemLine()} ${account ? this.lists() : guestState()}
      ${account && html`<push-switch class="card"></push-switch>`}
    </div>`;
  }

  private lists(): TemplateResult | undefined {
    if (!this.page.value) return undefined;
    const [allNeeds, notifications] = this.page.value;
    const allNews = notifications.filter((notification) => !isOfANeed(notification));
    const needs = allNeeds.slice(0, this.pager.limit);
    const news = allNews.slice(0, this.pager.limit - needs.length);
    const need = (ticket: Ticket): TemplateResult =>
      showTicket(
        ticket,
        this.unreadMarker(notifications.filter((it) => (it.challengeId ?? it.duelId) === ticket.id)),
      );
    return html`<section class="stack">
        <h2>${say(NOTIFICATIONS.needsYou)}</h2>
        <rounds-to-play></rounds-to-play>
        <ul class="stack" ${steady(arrangementOf(needs))}>
          ${repeat(needs, ({ id }) => id, need)}
        </ul>
      </section>
      <section class="stack">
        <h2>${say(NOTIFICATIONS.happened)}</h2>
        <ul class="news-list" ${steady(arrangementOf(needs) + news.at(0)?.id)}>
          ${repeat(
            news,
            ({ id }) => id,
            (notification) => this.row(notification),
          )}
        </ul>
      </section>
      ${emptyState(quietStall(), say(NOTIFICATIONS.empty), say(NOTIFICATIONS.emptyHint))}
      ${this.pager.moreButton(Math.max(allNeeds.length + allNews.length, notifications.length))}`;
  }

  private row(notification: NotificationView): unknown {
    const news =
      contestNews(notification, this.me) ?? leagueNews(notification) ?? hostNotice(notification, this.me);
    return news ? newsRow(news, notification.createdAt, this.unreadMarker([notification])) : nothing;
  }

  private unreadMarker(notifications: NotificationView[]): TemplateResult | undefined {
    const ids = notifications.filter(({ read }) => !read).map(({ id }) => id);
    if (ids.length === 0) return undefined;
    const markThis = ({ target }: Event): Promise<void> =>
      this.mark(() => markRead(ids), (target as Element).closest('li')?.querySelector('a'));
    return html`<button
      class="unread icon-button"
      aria-label=${say(NOTIFICATIONS.markRead)}
      title=${say(NOTIFICATIONS.markRead)}
      @click=${markThis}
    ></button>`;
  }
}
