import { isLive } from '../../shared/challenges/states.ts';
import { pageUrl } from '../../shared/protocol/addresses.ts';
import type { Challenge } from '../../shared/protocol/objects.ts';
import type { PushPayload } from '../../shared/protocol/push.ts';
import type { Voice } from '../base/voices.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import type { News } from '../core/services.ts';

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
  voice: Voice,
): Promise<PushPayload | undefined> {
  const { username } = await db
    .selectFrom('players')
    .select('username')
    .where('id', '=', playerId)
    .executeTakeFirstOrThrow();
  const challengeIds = notices.flatMap(({ subjectId }) => subjectId ?? []);
  const challenges = await viewChallenges(db, playerId, challengeIds);
  const unreadOnes = db
    .selectFrom('notifications')
    .where('player_id', '=', playerId)
    .where('read_at', 'is', null);
  const unread = await unreadOnes
    .select(['kind', 'subject_id'])
    .where('subject_id', 'in', challengeIds)
    .execute();

  const items = notices.flatMap(({ kind, subjectId }) => {
    const challenge = challenges.find(({ id }) => id === subjectId);
    const isUnread = unread.some((row) => row.kind === kind && row.subject_id === subjectId);
    const words = challenge && isUnread && describe(voice, kind, challenge, username);
    return words ? [{ ...words, url: pageUrl('/challenges/:id', { id: challenge.id }) }] : [];
  });
  const latest = items.at(-1);
  if (!latest) return undefined;

  const { count } = await unreadOnes
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const summary = items.length > 1 && {
    body: voice.say(voice.PUSH.moreUpdates, { count: items.length - 1 }),
    url: pageUrl('/notifications'),
  };
  return { userId: playerId, unread: count, ...latest, ...summary };
}

function describe(
  voice: Voice,
  kind: Notice['kind'],
  challenge: Challenge,
  username: string,
): Words | undefined {
  const { say, PUSH } = voice;
  const { from, to, state, stake: count } = challenge;
  if (kind === 'received' && state === 'open') {
    return { title: say(PUSH.challenged, { from }), body: say(PUSH.scoreToTake, { count }) };
  }
  if (kind === 'reminder' && isLive(state)) {
    return {
      title: to ? say(PUSH.challengeRunningOut, { from }) : say(PUSH.invitationRunningOut),
      body: say(state === 'accepted' ? PUSH.playOrForfeit : PUSH.expiresSoon, { count }),
    };
  }
  return kind === 'settled' ? describeResult(voice, challenge, username) : undefined;
}

function describeResult(
  { say, PUSH }: Voice,
  { from, to, stake, winner, attemptScore: score }: Challenge,
  username: string,
): Words {
  const opponent = from === username ? to! : from;
  const title = say(winner === username ? PUSH.won : PUSH.lost, { count: stake, opponent });
  if (to === username) {
    return { title, body: score === undefined ? say(PUSH.youForfeited) : say(PUSH.youScored, { score }) };
  }
  const body =
    score === undefined ? say(PUSH.theyForfeited, { opponent }) : say(PUSH.theyScored, { opponent, score });
  return { title, body };
}
