// What Notifications says of challenges and duels: those that need the player, and news of the rest.
import type { NotificationKind } from '../../../../shared/protocol/objects.ts';
import { DUEL_NEWS } from '../../../../shared/words/en/duel.ts';
import { NOTIFICATIONS } from '../../../../shared/words/en/notifications.ts';
import {
  type ChallengeView,
  type DuelView,
  listDuelsToAnswer,
  listToAnswer,
  type NotificationView,
} from '../../device/device.ts';
import { challengeTicket } from '../challenges/challenge-ticket.ts';
import { duelTicket } from '../challenges/duels/duel-ticket.ts';
import { challengeNeedsPlayer, duelNeedsPlayer } from '../challenges/needs.ts';
import { opponentOf } from '../challenges/sides.ts';
import type { Ticket } from '../challenges/ticket.ts';
import type { News } from './news-row.ts';

type ChallengeNews = Exclude<NotificationKind, `${string}_${string}`>;
type DuelNews = Extract<NotificationKind, `duel_${string}`>;

/** Duels first, since they run out sooner. */
export async function listNeeds(limit: number, me: string): Promise<Ticket[]> {
  const [duels, challenges] = await Promise.all([listDuelsToAnswer(), listToAnswer(limit)]);
  return [
    ...duels.map((duel) => duelTicket(duel, duel.result.kind === 'open' ? DUEL_NEWS.wanted : undefined)),
    ...challenges.map((challenge) => challengeTicket(challenge, me, NOTIFICATIONS.received)),
  ];
}

/** Such news is told by the ticket that waits for the player. */
export const isOfANeed = ({ challenge, duel }: NotificationView): boolean =>
  Boolean((challenge && challengeNeedsPlayer(challenge)) || (duel && duelNeedsPlayer(duel)));

/** Of all the news of one contest, only the latest carries its result. */
export function contestNews(notification: NotificationView, me: string): News | undefined {
  const ticket = ticketOfNews(notification, me);
  return ticket && notification.isOvertaken ? { ...ticket, stub: undefined } : ticket;
}

function ticketOfNews({ kind, challenge, duel }: NotificationView, me: string): Ticket | undefined {
  if (duel) return duelTicket(duel, duelNews(kind as DuelNews, duel));
  return challenge && challengeTicket(challenge, me, challengeNews(kind as ChallengeNews, challenge, me));
}

function challengeNews(kind: ChallengeNews, challenge: ChallengeView, me: string): string {
  if (opponentOf(challenge, me) === null)
    return kind === 'expired' ? NOTIFICATIONS.invitationExpired : NOTIFICATIONS.invitation;
  if (kind !== 'settled') return NOTIFICATIONS[kind];
  return challenge.result.kind === 'won' ? NOTIFICATIONS.won : NOTIFICATIONS.lost;
}

function duelNews(kind: DuelNews, { opponent, result }: DuelView): string {
  if (opponent === null) return kind === 'duel_expired' ? DUEL_NEWS.linkExpired : DUEL_NEWS.link;
  const verdicts: Partial<Record<string, string>> = {
    won: DUEL_NEWS.won,
    lost: DUEL_NEWS.lost,
    drawn: DUEL_NEWS.drawn,
  };
  return (kind === 'duel_settled' && result.isConfirmed && verdicts[result.kind]) || DUEL_NEWS[kind];
}
