import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { closeIfOverdue } from './deadlines.ts';
import { closeChallenge } from './outcomes.ts';
import type { Db } from '../database/database.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { unknownPlayer } from '../players/unknown-player.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import { lockPlayerNamed } from '../players/players.ts';

/** Declines the other player's open challenges. Accepted ones stand: a block is no way out of a stake. */
export async function blockPlayer(
  write: Write,
  playerId: string,
  { username }: MutationOf<'player.block'>,
): Promise<Verdict> {
  const { trx } = write;
  const other = await lockPlayerNamed(trx, username, playerId);
  if (!other || other.status === 'deleted') return unknownPlayer(username, other);
  if (other.id === playerId) return rejected('not_allowed', 'self_block');

  await trx
    .insertInto('blocks')
    .values({ player_id: playerId, blocked_id: other.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await appendChange(write, playerId);

  const open = trx
    .selectFrom('challenges')
    .selectAll()
    .where('receiver_id', '=', playerId)
    .where('sender_id', '=', other.id)
    .where('state', '=', 'open');
  for (const challenge of await open.execute()) {
    const { state } = await closeIfOverdue(write, challenge);
    if (state === 'open') await closeChallenge(write, challenge, 'declined');
  }
  return APPLIED;
}

export async function unblockPlayer(
  write: Write,
  playerId: string,
  { username }: MutationOf<'player.unblock'>,
): Promise<Verdict> {
  const { trx } = write;
  const other = await lockPlayerNamed(trx, username, playerId);
  if (!other) return unknownPlayer(username);
  await trx
    .deleteFrom('blocks')
    .where('player_id', '=', playerId)
    .where('blocked_id', '=', other.id)
    .execute();
  await appendChange(write, playerId);
  return APPLIED;
}

export async function hasBlocked(db: Db, playerId: string, otherId: string): Promise<boolean> {
  const block = await db
    .selectFrom('blocks')
    .select('blocked_id')
    .where('player_id', '=', playerId)
    .where('blocked_id', '=', otherId)
    .executeTakeFirst();
  return block !== undefined;
}
