// One account, with the runs and the results that a host may want to act on. It shows no sealed run.
import { type RawBuilder, sql } from 'kysely';
import { otherRole } from '../../shared/duels/states.ts';
import { MODE_TABLE } from '../../shared/maze-game/play-modes.ts';
import type { Dossier } from '../../shared/protocol/admin.ts';
import { findUsername } from '../../shared/protocol/names.ts';
import { isoTime } from '../base/time.ts';
import { ApiError } from '../core/api-error.ts';
import type { Db } from '../database/database.ts';
import { type Entry, idsIn, MAX_PAGE_ENTRIES, readEntries } from '../feed/feed.ts';
import { readHead } from '../feed/head.ts';
import { findPlayer } from '../players/players.ts';
import { viewAccount } from './directory.ts';

const LINES = 20;
/** How far back in a player's feed to look. */
const ENTRIES_READ = 10 * MAX_PAGE_ENTRIES;
/** Of the contests found there, how many are looked at for a result. */
const CONTESTS_READ = 200;

/** By the player's role, and then by the duel's outcome. */
const OUTCOMES = {
  sender: { sender: 'won', receiver: 'lost', draw: 'drew' },
  receiver: { sender: 'lost', receiver: 'won', draw: 'drew' },
} as const;

type Result = Dossier['results'][number];

export async function readDossier(db: Db, typed: string): Promise<Dossier> {
  const player = await findPlayer(db, findUsername(typed));
  if (!player || player.status === 'deleted') throw new ApiError('not_found', 'no_such_player');
  const { id } = player;
  const row = await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const after = Math.max(0, (await readHead(db, id)).version - ENTRIES_READ);
  const entries = (await readEntries(db, id, after, ENTRIES_READ, Infinity))
    .filter(({ objects }) => !objects.isRetold)
    .toReversed();
  const results = [...(await challengeResults(db, id, entries)), ...(await duelResults(db, id, entries))];
  return {
    ...viewAccount(row),
    runs: await viewRunLines(db, [...(await bestRunIds(db, id)), ...idsIn(entries, 'runs').slice(0, LINES)]),
    results: results.sort((a, b) => b.closedAt.localeCompare(a.closedAt)).slice(0, LINES),
  };
}

/** The latest first, without those that are sealed. */
export async function viewRunLines(db: Db, ids: string[]): Promise<Dossier['runs']> {
  const rows = await db
    .selectFrom('runs')
    .select(['id', 'rules', 'maze', 'score', 'recorded_at'])
    .where(isIn('id', ids))
    .where('sealed', '=', 0)
    .orderBy('recorded_at', 'desc')
    .execute();
  return rows.map(({ recorded_at, ...run }) => ({ ...run, recordedAt: isoTime(recorded_at) }));
}

async function bestRunIds(db: Db, playerId: string): Promise<string[]> {
  const bests = db.selectFrom('bests').select('run_id').where('player_id', '=', playerId);
  const rows = await bests.where('board', 'in', [MODE_TABLE.classic.board, MODE_TABLE.rush.board]).execute();
  return rows.map(({ run_id }) => run_id);
}

async function challengeResults(db: Db, playerId: string, entries: Entry[]): Promise<Result[]> {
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
    .where(isIn('challenge_id', idsIn(entries, 'challenges').slice(0, CONTESTS_READ)))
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

async function duelResults(db: Db, playerId: string, entries: Entry[]): Promise<Result[]> {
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
    .where(isIn('duels.id', idsIn(entries, 'duels').slice(0, CONTESTS_READ)))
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

/** PostgreSQL refuses an empty list. */
const isIn = (column: string, ids: string[]): RawBuilder<boolean> =>
  ids.length === 0 ? sql`false` : sql`${sql.ref(column)} in (${sql.join(ids)})`;
