import type { Leaderboard, LeaderboardEntry } from '../../shared/protocol/objects.ts';
import type { Db } from '../database/database.ts';
import { shownName } from '../players/players.ts';
import { standingsOf } from './boards.ts';
import type { RankOf } from './ranks.ts';

const TOP_LENGTH = 50;

interface Scored {
  username: string;
  score: number;
  run_id: string | null;
  provisional: 0 | 1 | null;
}

/** The top of a board, and the entry of the player who asks. Equal scores share a rank. */
export async function viewBoard(
  db: Db,
  rankOf: RankOf,
  board: string,
  playerId?: string,
): Promise<Leaderboard> {
  const rows = db
    .selectFrom(standingsOf(board))
    .select([shownName('player_id').as('username'), 'score', 'run_id', 'provisional']);
  const top = await rows.orderBy('score', 'desc').orderBy('tiebreak').limit(TOP_LENGTH).execute();
  const rankInTop = ({ score }: Scored): number => 1 + top.filter((row) => row.score > score).length;
  const entries = top.map((row) => entryOf(row, rankInTop(row)));

  const mine = playerId && (await rows.where('player_id', '=', playerId).executeTakeFirst());
  if (!mine) return { entries, me: null };
  const bestPossible = rankInTop(mine);
  const rank =
    bestPossible <= TOP_LENGTH ? bestPossible : Math.max(bestPossible, await rankOf(board, mine.score));
  return { entries, me: entryOf(mine, rank) };
}

function entryOf({ username, score, run_id, provisional }: Scored, rank: number): LeaderboardEntry {
  const entry = { rank, username, score, runId: run_id ?? undefined };
  return provisional === null ? entry : { ...entry, provisional: provisional === 1 };
}
