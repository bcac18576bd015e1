// Erases all of a deleted account but the name, which stays taken, and the ledger and the rating entries, on
// which others' figures rest. The account's own feed is the list of what is left to do, and is worked off
// from its start.
import { OBJECT_KINDS, type ObjectKind } from '../../shared/protocol/kinds.ts';
import { abandonChallenges, opponentIn } from '../challenges/leaving.ts';
import { findChallenges } from '../challenges/store.ts';
import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { abandonDuels } from '../duels/leaving.ts';
import { findDuels } from '../duels/store.ts';
import type { Errand } from '../errands/errands.ts';
import { appendChange, idsIn, readEntries } from '../feed/feed.ts';
import { eraseFromALeague } from '../leagues/host.ts';
import { stillHere } from '../players/players.ts';

/** Each of these means several writes. */
const CHANGES_PER_STEP = 32;
const ROWS_PER_STEP = 1000;

/** What becomes of each kind of object in the feed. Those that are null are dealt with by other stages. */
const ERASERS: Record<ObjectKind, ((write: Write, playerId: string, ids: string[]) => Promise<void>) | null> =
  {
    runs: eraseRuns,
    challenges: abandonChallenges,
    duels: abandonDuels,
    notifications: null,
    leagues: null,
    rounds: null,
  };

/** Each stage is true when it has nothing left, and only then does the next begin. */
export async function eraseSome(write: Write, { player_id: playerId }: Errand): Promise<boolean> {
  return (
    (await sweep(write, playerId, 'blocks', 'blocked_id')) &&
    (await liftBlocksAgainst(write, playerId)) &&
    (await eraseFromALeague(write, playerId)) &&
    (await workOffFeed(write, playerId)) &&
    (await sweep(write, playerId, 'notifications', 'id')) &&
    sweep(write, playerId, 'receipts', 'mutation_id')
  );
}

async function sweep(
  { trx }: Write,
  playerId: string,
  table: 'blocks' | 'notifications' | 'receipts',
  key: 'blocked_id' | 'id' | 'mutation_id',
): Promise<boolean> {
  const some = trx.selectFrom(table).select(key).where('player_id', '=', playerId).limit(ROWS_PER_STEP);
  const { numDeletedRows } = await trx
    .deleteFrom(table)
    .where('player_id', '=', playerId)
    .where(key, 'in', some)
    .executeTakeFirstOrThrow();
  return numDeletedRows < ROWS_PER_STEP;
}

async function liftBlocksAgainst(write: Write, playerId: string): Promise<boolean> {
  const { trx } = write;
  const blocks = await trx
    .selectFrom('blocks')
    .select('player_id')
    .where('blocked_id', '=', playerId)
    .limit(CHANGES_PER_STEP)
    .execute();
  const blockerIds = blocks.map((block) => block.player_id);
  if (blockerIds.length === 0) return true;
  await lockPlayers(trx, blockerIds);
  await trx
    .deleteFrom('blocks')
    .where('blocked_id', '=', playerId)
    .where('player_id', 'in', blockerIds)
    .execute();
  for (const id of await stillHere(trx, blockerIds)) await appendChange(write, id);
  return blockerIds.length < CHANGES_PER_STEP;
}

async function workOffFeed(write: Write, playerId: string): Promise<boolean> {
  const { trx } = write;
  const first = await endOfFeed(trx, playerId, 'asc');
  if (first === undefined) return true;
  const entries = await readEntries(trx, playerId, first - 1, CHANGES_PER_STEP);
  const seen = [
    ...(await findChallenges(trx, idsIn(entries, 'challenges'))),
    ...(await findDuels(trx, idsIn(entries, 'duels'))),
  ];
  await lockPlayers(trx, [playerId, ...seen.map((each) => opponentIn(each, playerId))]);
  const last = (await endOfFeed(trx, playerId, 'desc'))!;

  for (const kind of OBJECT_KINDS) {
    const ids = idsIn(entries, kind);
    if (ids.length > 0) await ERASERS[kind]?.(write, playerId, ids);
  }
  const reached = entries.at(-1)!.version;
  const feed = trx.deleteFrom('changes').where('player_id', '=', playerId);
  await feed.where('version', '<=', reached).execute();
  // These tell of what this very step did.
  await feed.where('version', '>', last).execute();
  return reached === last;
}

async function endOfFeed(db: Db, playerId: string, direction: 'asc' | 'desc'): Promise<number | undefined> {
  const feed = db.selectFrom('changes').select('version').where('player_id', '=', playerId);
  return (await feed.orderBy('version', direction).limit(1).executeTakeFirst())?.version;
}

async function eraseRuns({ trx }: Write, _playerId: string, ids: string[]): Promise<void> {
  await trx.deleteFrom('runs').where('id', 'in', ids).execute();
}
