// A player's settled challenges and duels, as a dossier lists them.
import { otherRole } from '../../shared/duels/states.ts';
import type { Dossier } from '../../shared/protocol/admin.ts';
import { isoTime } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import { type Entry, idsIn } from '../feed/feed.ts';

/** Of the contests in the feed, how many are looked at for a result. */
const CONTESTS_READ = 200;

/** By the player's role, and then by the duel's outcome. */
const OUTCOMES = {
  sender: { sender: 'won', receiver: 'lost', draw: 'drew' },
  receiver: { sender: 'lost', receiver: 'won', draw: 'drew' },
} as const;

type Result = Dossier['results'][number];

/** The latest first, among the contests that these entries of the player's feed name. */
export async function viewResultLines(db: Db, playerId: string, entries: Entry[]): Promise<Result[]> {
  const results = [
    ...(await challengeResults(db, playerId, idsIn(entries, 'challenges').slice(0, CONTESTS_READ))),
    ...(await duelResults(db, playerId, idsIn(entries, 'duels').slice(0, CONTESTS_READ))),
  ];
  return results.sort((a, b) => b.closedAt.localeCompare(a.closedAt));
}

async function challengeResults(db: Db, playerId: string, ids: string[]): Promise<Result[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('ledger')
    .innerJoin('challenges', 'challenges.id', 'challenge_id')
    .innerJoin('players as winner', 'winner.id', 'winner_id')
    .innerJoin('players as loser', 'loser.id', 'loser_id')
    .select([
      'challenge_id',
      'winner_id',
      'ledger.stake',
      'ledger.created_at',
      'winner.username as winner',
      'loser.username as loser',
    ])
    .where('challenge_id', 'in', ids)
    .where('state', '=', 'settled')
    .execute();
  return rows.map(({ challenge_id: id, winner_id, stake, created_at, winner, loser }) => ({
    kind: 'challenge',
    id,
    closedAt: isoTime(created_at),
    ...(winner_id === playerId
      ? { opponent: loser, outcome: 'won', change: stake }
      : { opponent: winner, outcome: 'lost', change: -stake }),
  }));
}

async function duelResults(db: Db, playerId: string, ids: string[]): Promise<Result[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('duels')
    .innerJoin('players as sender', 'sender.id', 'sender_id')
    .innerJoin('players as receiver', 'receiver.id', 'receiver_id')
    .leftJoin('rating_entries', (join) =>
      join.onRef('duel_id', '=', 'duels.id').on('player_id', '=', playerId),
    )
    .select([
      'duels.id',
      'sender_id',
      'outcome',
      'closed_at',
      'change',
      'sender.username as sender',
      'receiver.username as receiver',
    ])
    .where('duels.id', 'in', ids)
    .where('state', '=', 'settled')
    .execute();
  return rows.map(({ id, outcome, closed_at, change, ...sides }) => {
    const role = sides.sender_id === playerId ? 'sender' : 'receiver';
    return {
      kind: 'duel',
      id,
      opponent: sides[otherRole(role)],
      outcome: OUTCOMES[role][outcome!],
      change: change ?? 0,
      closedAt: isoTime(closed_at!),
    };
  });
}
