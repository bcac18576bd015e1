import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { Services, Write } from '../core/services.ts';
import { beginErrand, findErrands, waitForErrands } from '../errands/errands.ts';
import { appendChange } from '../feed/feed.ts';
import { unknownPlayer } from '../players/unknown-player.ts';
import { APPLIED, type Deferral, deferred, rejected, type Verdict } from '../core/verdict.ts';
import { lockPlayerNamed } from '../players/players.ts';
import { declineSome } from './declining.ts';

/** Declines the other player's open challenges and duels. The rest stand: a block is no way out of a loss. */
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
  await beginErrand(write, { kind: 'decline', player_id: playerId, subject_id: other.id }, declineSome);
  return APPLIED;
}

export function finishBlocking(services: Services, playerId: string, stopAt: number): Promise<void> {
  return waitForErrands(services, { kind: 'decline', player_id: playerId }, declineSome, stopAt);
}

export async function unblockPlayer(
  write: Write,
  playerId: string,
  { username }: MutationOf<'player.unblock'>,
): Promise<Verdict | Deferral> {
  const { trx } = write;
  const other = await lockPlayerNamed(trx, username, playerId);
  if (!other) return unknownPlayer(username);
  // While the block is still declining old challenges, it would decline new ones too.
  const unfinished = await findErrands(trx, { kind: 'decline', player_id: playerId, subject_id: other.id });
  if (unfinished.length > 0) return deferred('held_back', 'held_back');
  await trx
    .deleteFrom('blocks')
    .where('player_id', '=', playerId)
    .where('blocked_id', '=', other.id)
    .execute();
  await appendChange(write, playerId);
  return APPLIED;
}
