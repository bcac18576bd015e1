// Devices keep names inside the challenges, duels and leagues that they mirror. So when a player's name
// changes, is hidden or comes back, each of those is sent again, and a disabled player's live contests are
// called off. The player's feed is the list of contests. It is worked off from its end, where the live ones are.
import { sql } from 'kysely';
import { isLive } from '../../shared/challenges/states.ts';
import { closeChallenge } from '../challenges/outcomes.ts';
import { findChallenges } from '../challenges/store.ts';
import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import type { Row } from '../database/schema.ts';
import { callOffDuel } from '../duels/host.ts';
import { findDuels, lockDuel, ROLES } from '../duels/store.ts';
import type { Errand } from '../errands/errands.ts';
import { appendChange, type Entry, idsIn, MAX_PAGE_ENTRIES, readEntries } from '../feed/feed.ts';
import { republishLeaguesOf } from '../leagues/host.ts';
import { stillHere } from '../players/players.ts';
import { finishErrand, type Host, leaveErrand } from './host.ts';

/** Each of these means several writes. */
const CONTESTS_PER_STEP = 32;

/** The subject of the errand for leagues, whose locks must come before any player's. */
const LEAGUES = 'leagues';

const errandsFor = (playerId: string): Errand[] =>
  [LEAGUES, playerId].map((subject_id) => ({ kind: 'retell', player_id: playerId, subject_id }));

/** The caller holds the player's lock. A retelling that is under way starts again. */
export async function beginRetelling(write: Write, playerId: string): Promise<void> {
  const { trx, news } = write;
  await trx
    .updateTable('players')
    .set({ retell_from: sql`(select max(version) from changes where player_id = ${playerId})` })
    .where('id', '=', playerId)
    .execute();
  // Their lists of blocked names come with every sync.
  const blocks = await trx
    .selectFrom('blocks')
    .select('player_id')
    .where('blocked_id', '=', playerId)
    .execute();
  for (const block of blocks) news.playerIds.add(block.player_id);
  for (const errand of errandsFor(playerId)) await leaveErrand(write, errand);
}

export async function finishRetelling(host: Host, playerId: string): Promise<void> {
  for (const errand of errandsFor(playerId)) await finishErrand(host, errand, retellSome);
}

export async function retellSome(write: Write, { player_id, subject_id }: Errand): Promise<boolean> {
  if (subject_id !== LEAGUES) return retellContests(write, player_id);
  await republishLeaguesOf(write, player_id);
  return true;
}

async function retellContests(write: Write, playerId: string): Promise<boolean> {
  const { trx } = write;
  const from = (await progressOf(trx, playerId)).retell_from;
  const start = Math.max(0, from - MAX_PAGE_ENTRIES);
  const contests = (await readEntries(trx, playerId, start, from - start, Infinity)).filter(namesContest);
  const entries = contests.slice(-CONTESTS_PER_STEP);
  const [challengeIds, duelIds] = [idsIn(entries, 'challenges'), idsIn(entries, 'duels')];
  const seen = [...(await findChallenges(trx, challengeIds)), ...(await findDuels(trx, duelIds))];
  const sides = seen.flatMap((each) => [each.sender_id, each.receiver_id]);
  await lockPlayers(trx, [playerId, ...sides]);

  const { status, retell_from } = await progressOf(trx, playerId);
  // Erasing an account retells it too.
  if (status === 'deleted') return true;
  const wasBegunAgain = retell_from !== from;
  if (wasBegunAgain) return false;
  await retellChallenges(write, challengeIds, status === 'disabled');
  await retellDuels(write, duelIds, status === 'disabled');

  const left = entries.length < contests.length ? entries[0].version - 1 : start;
  await trx.updateTable('players').set({ retell_from: left }).where('id', '=', playerId).execute();
  return left === 0;
}

const progressOf = (db: Db, playerId: string): Promise<Pick<Row<'players'>, 'status' | 'retell_from'>> =>
  db
    .selectFrom('players')
    .select(['status', 'retell_from'])
    .where('id', '=', playerId)
    .executeTakeFirstOrThrow();

/** An earlier retelling's entries are passed over, or each would double the feed. */
const namesContest = ({ objects }: Entry): boolean =>
  !objects.isRetold && (objects.challenges ?? objects.duels) !== undefined;

async function retellChallenges(write: Write, ids: string[], callsOff: boolean): Promise<void> {
  for (const challenge of await findChallenges(write.trx, ids)) {
    if (callsOff && isLive(challenge.state)) {
      await closeChallenge(write, { ...challenge, cancel_reason: 'host' }, 'cancelled');
      continue;
    }
    for (const id of await stillHere(write.trx, [challenge.sender_id, challenge.receiver_id])) {
      await appendChange(write, id, { challenges: challenge.id, isRetold: true });
    }
  }
}

async function retellDuels(write: Write, ids: string[], callsOff: boolean): Promise<void> {
  for (const id of ids) {
    if (callsOff && (await callOffDuel(write, id))) continue;
    const duel = (await lockDuel(write.trx, id))!;
    for (const playerId of await stillHere(
      write.trx,
      ROLES.map((role) => duel[`${role}_id`]),
    )) {
      await appendChange(write, playerId, { duels: id, isRetold: true });
    }
  }
}
