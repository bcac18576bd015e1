import { isLive } from '../../shared/challenges/states.ts';
import type { Challenge } from '../../shared/protocol/objects.ts';
import type { PushPayload } from '../../shared/protocol/push.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import type { News } from '../core/services.ts';
import { countOf, formatNumber } from '../base/wording.ts';

export type Notice = News['notifications'][number];
type Words = Pick<PushPayload, 'title' | 'body'>;

/**
 * One push for a player's notices, as things stand now. It leaves out what they have read, answered
 * or blocked since, and is nothing if that is all of them.
 */
export async function composePayload(
  db: Db,
  playerId: string,
  notices: Notice[],
): Promise<PushPayload | undefined> {
  const { username } = await db
    .selectFrom('players')
    .select('username')
    .where('id', '=', playerId)
    .executeTakeFirstOrThrow();
  const challengeIds = notices.map(({ challengeId }) => challengeId);
  const challenges = await viewChallenges(db, playerId, challengeIds);
  const unreadOnes = db
    .selectFrom('notifications')
    .where('player_id', '=', playerId)
    .where('read_at', 'is', null);
  const unread = await unreadOnes
    .select(['kind', 'challenge_id'])
    .where('challenge_id', 'in', challengeIds)
    .execute();

  const items = notices.flatMap(({ kind, challengeId }) => {
    const challenge = challenges.find(({ id }) => id === challengeId);
    const isUnread = unread.some((row) => row.kind === kind && row.challenge_id === challengeId);
    const words = challenge && isUnread && describe(kind, challenge, username);
    return words ? [{ ...words, url: `/challenges/${challengeId}` }] : [];
  });
  const latest = items.at(-1);
  if (!latest) return undefined;

  const { count } = await unreadOnes
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const summary = items.length > 1 && {
    body: `And ${countOf(items.length - 1, 'more update')}.`,
    url: '/notifications',
  };
  return { userId: playerId, unread: count, ...latest, ...summary };
}

function describe(kind: Notice['kind'], challenge: Challenge, username: string): Words | undefined {
  const { from, to, state, stake } = challenge;
  const points = countOf(stake, 'point');
  if (kind === 'received' && state === 'open') {
    return { title: `${from} challenges you`, body: `Score ${formatNumber(stake)} to take ${points}.` };
  }
  if (kind === 'reminder' && isLive(state)) {
    const body =
      state === 'accepted' ? `Play soon, or forfeit ${points}.` : `${points} at stake. It expires soon.`;
    return { title: `Time is running out on ${to ? `${from}'s challenge` : 'your invitation'}`, body };
  }
  return kind === 'settled' ? describeResult(challenge, from === username ? to : from, username) : undefined;
}

function describeResult(
  { stake, winner, attemptScore, to }: Challenge,
  opponent: string | null,
  username: string,
): Words {
  const points = countOf(stake, 'point');
  const receiver = to === username ? 'You' : to;
  return {
    title: winner === username ? `You won ${points} from ${opponent}` : `You lost ${points} to ${opponent}`,
    body:
      attemptScore === undefined
        ? `${receiver} forfeited.`
        : `${receiver} scored ${formatNumber(attemptScore)}.`,
  };
}
