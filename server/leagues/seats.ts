// A player's feed tells only that they have joined or left. The caller holds their lock, and the league's.
import type { RemovedLeague } from '../../shared/protocol/leagues.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { notify, readNotifications } from '../notifications/notifications.ts';
import type { LeagueRow } from './store.ts';

/** About what it takes to tell a device to drop two long seasons of rounds. */
const REMOVAL_BYTES = 6000;

export async function takeSeat(write: Write, league: LeagueRow, playerId: string): Promise<void> {
  const seat = {
    state: 'member',
    since: league.today,
    seat: league.version,
    muted: 0,
    barred_code: null,
  } as const;
  await write.trx
    .insertInto('league_members')
    .values({ league_id: league.id, player_id: playerId, ...seat })
    .onConflict((conflict) => conflict.columns(['league_id', 'player_id']).doUpdateSet(seat))
    .execute();
  await appendChange(write, playerId, { leagues: league.id });
}

export async function vacateSeat(
  write: Write,
  league: LeagueRow,
  playerId: string,
  cause: RemovedLeague['cause'],
): Promise<void> {
  const { trx } = write;
  await trx
    .updateTable('league_members')
    .set({ state: cause, since: league.today })
    .where('league_id', '=', league.id)
    .where('player_id', '=', playerId)
    .execute();
  await appendChange(write, playerId, { leagues: league.id }, REMOVAL_BYTES);
  const isOwnDoing = cause === 'left' || playerId === league.owner_id;
  if (!isOwnDoing) await notify(write, playerId, `league_${cause}`, null, { leagueName: league.name });

  // No device could show these any more, and they would count as unread for ever.
  const unread = await trx
    .selectFrom('notifications')
    .select('id')
    .where('player_id', '=', playerId)
    .where('subject_id', '=', league.id)
    .where('read_at', 'is', null)
    .execute();
  if (unread.length > 0)
    await readNotifications(write, playerId, { notificationIds: unread.map(({ id }) => id) });
}
