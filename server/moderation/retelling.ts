// Devices keep names inside the challenges and duels that they mirror. So when a player's name changes, is hidden or
// comes back, each of those is sent again, and a disabled player's live ones are called off. The player's
// feed is the list of them. It is worked off from its end, where the live ones are.
import { sql } from 'kysely';
import { isLive } from '../../shared/challenges/states.ts';
import { closeChallenge } from '../challenges/outcomes.ts';
import { findChallenges } from '../challenges/store.ts';
import type { Write } from '../core/services.ts';
import { lockPlayers } from '../database/locks.ts';
import { callOffDuel } from '../duels/host.ts';
import { lockDuel, ROLES } from '../duels/store.ts';
import { beginErrand, type Errand } from '../errands/errands.ts';
import { appendChange, type Entry, idsIn, MAX_PAGE_ENTRIES, readEntries } from '../feed/feed.ts';
import { republishLeaguesOf } from '../leagues/host.ts';
import { stillHere } from '../players/players.ts';
import { finishErrand, type Host } from './host.ts';

/** Each of these means several writes. */
const CONTESTS_PER_STEP = 32;

const errandFor = (playerId: string): Errand => ({
  kind: 'retell',
  player_id: playerId,
  subject_id: playerId,
});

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
  await republishLeaguesOf(write, playerId);
  await beginErrand(write, errandFor(playerId), retellSome);
}

export function finishRetelling(host: Host, playerId: string): Promise<void> {
  return finishErrand(host, errandFor(playerId), retellSome);
}

export async function retellSome(write: Write, { player_id: playerId }: Errand): Promise<boolean> {
  const { trx } = write;
  await lockPlayers(trx, [playerId]);
  const { status, retell_from: from } = await trx
    .selectFrom('players')
    .select(['status', 'retell_from'])
    .where('id', '=', playerId)
    .executeTakeFirstOrThrow();
  // Erasing an account retells it too.
  if (status === 'deleted') return true;

  const start = Math.max(0, from - MAX_PAGE_ENTRIES);
  const contests = (await readEntries(trx, playerId, start, from - start, Infinity)).filter(namesContest);
  const entries = contests.slice(-CONTESTS_PER_STEP);
  await retellChallenges(write, idsIn(entries, 'challenges'), status === 'disabled');
  await retellDuels(write, idsIn(entries, 'duels'), status === 'disabled');

  const left = entries.length < contests.length ? entries[0].version - 1 : start;
  await trx.updateTable('players').set({ retell_from: left }).where('id', '=', playerId).execute();
  return left === 0;
}

/** An earlier retelling's entries are passed over, or each would double the feed. */
const namesContest = ({ objects }: Entry): boolean =>
  !objects.isRetold && (objects.challenges ?? objects.duels) !== undefined;

async function retellChallenges(write: Write, ids: string[], callsOff: boolean): Promise<void> {
  const sides = (await findChallenges(write.trx, ids)).flatMap((each) => [each.sender_id, each.receiver_id]);
  await lockPlayers(write.trx, sides);
  const present = await stillHere(write.trx, sides);
  for (const challenge of await findChallenges(write.trx, ids)) {
    if (callsOff && isLive(challenge.state)) {
      await closeChallenge(write, { ...challenge, cancel_reason: 'host' }, 'cancelled');
      continue;
    }
    for (const id of [challenge.sender_id, challenge.receiver_id]) {
      if (id && present.includes(id))
        await appendChange(write, id, { challenges: challenge.id, isRetold: true });
    }
  }
}

async function retellDuels(write: Write, ids: string[], callsOff: boolean): Promise<void> {
  for (const id of ids) {
    if (callsOff && (await callOffDuel(write, id))) continue;
    const duel = (await lockDuel(write.trx, id))!;
    for (const role of ROLES) {
      const playerId = duel[`${role}_id`];
      if (playerId && duel[`${role}_status`] !== 'deleted')
        await appendChange(write, playerId, { duels: id, isRetold: true });
    }
  }
}
