import { pageUrl } from '../../shared/protocol/addresses.ts';
import type { PushPayload } from '../../shared/protocol/push.ts';
import type { Voice } from '../base/voices.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import type { News } from '../core/services.ts';
import { viewDuels } from '../duels/view.ts';
import { namer } from '../players/display-names.ts';
import { describeChallenge } from './challenge-words.ts';
import { describeDuel } from './duel-words.ts';
import { roundAlerts } from './league-words.ts';
import type { Alert } from './reader.ts';

export type Notice = News['notifications'][number];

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
  const unreadOnes = db
    .selectFrom('notifications')
    .where('player_id', '=', playerId)
    .where('read_at', 'is', null);
  const unread = await unreadOnes
    .select(['kind', 'subject_id'])
    .where(
      'subject_id',
      'in',
      notices.flatMap(({ subjectId }) => subjectId ?? []),
    )
    .execute();
  const isUnread = ({ kind, subjectId }: Notice): boolean =>
    unread.some((row) => row.kind === kind && row.subject_id === subjectId);

  const rounds = notices.filter(({ kind }) => kind === 'round');
  const items = [
    ...(await roundAlerts(
      db,
      playerId,
      rounds.map(({ subjectId }) => subjectId!),
      voice,
    )),
    ...(await alertsFor(db, playerId, notices.filter(isUnread), voice)),
  ];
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

/** The alert for each notice, unless it has been overtaken. */
async function alertsFor(db: Db, playerId: string, notices: Notice[], voice: Voice): Promise<Alert[]> {
  const { username } = await db
    .selectFrom('players')
    .select('username')
    .where('id', '=', playerId)
    .executeTakeFirstOrThrow();
  const ids = notices.map(({ subjectId }) => subjectId!);
  const [challenges, duels] = [await viewChallenges(db, playerId, ids), await viewDuels(db, playerId, ids)];
  const names = [...challenges, ...duels].flatMap(({ from, to }) => (to === null ? from : [from, to]));
  const reader = { username, voice, name: await namer(db, names, voice) };

  return notices.flatMap(({ kind, subjectId }) => {
    if (kind === 'round') return [];
    const challenge = challenges.find(({ id }) => id === subjectId);
    const duel = duels.find(({ id }) => id === subjectId);
    const words = challenge
      ? describeChallenge(reader, kind, challenge)
      : duel && describeDuel(reader, kind, duel);
    return words
      ? { ...words, url: pageUrl(duel ? '/duels/:id' : '/challenges/:id', { id: subjectId! }) }
      : [];
  });
}
