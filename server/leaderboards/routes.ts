import { type LeaderboardEntry, LeaderboardSchema } from '../../shared/protocol/objects.ts';
import { ApiError } from '../http/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { shownName } from '../players/players.ts';
import { isBoard, standingsOf } from './boards.ts';
import { createRankCache } from './ranks.ts';

const BOARD_LENGTH = 50;

interface Scored {
  username: string;
  score: number;
  run_id: string | null;
}

export function leaderboardRoutes(): Route[] {
  const rankOf = createRankCache();
  const view = route(
    {
      method: 'GET',
      path: '/leaderboards/:board',
      summary: "The top of `points`, `classic` or `daily-<date>`, and one's own entry",
      access: 'anyone',
      reply: LeaderboardSchema,
      errors: ['not_found'],
    },
    async ({ services, context, login }) => {
      const board = context.req.param('board')!.toLowerCase();
      if (!isBoard(board))
        throw new ApiError('not_found', 'The boards are points, classic and daily-<YYYY-MM-DD>.');
      const rows = services.database.db
        .selectFrom(standingsOf(board))
        .select([shownName('player_id').as('username'), 'score', 'run_id']);

      const top = await rows.orderBy('score', 'desc').orderBy('tiebreak').limit(BOARD_LENGTH).execute();
      // Equal scores share a rank. Zero means that the score is below the top.
      const rankInTop = (score: number): number => 1 + top.findIndex((row) => row.score <= score);
      const entries = top.map((row) => entryOf(row, rankInTop(row.score)));

      const mine = login && (await rows.where('player_id', '=', login.playerId).executeTakeFirst());
      if (!mine) return { entries, me: null };
      const rank =
        rankInTop(mine.score) || Math.max(top.length + 1, await rankOf(services, board, mine.score));
      return { entries, me: entryOf(mine, rank) };
    },
  );
  return [view];
}

function entryOf({ username, score, run_id }: Scored, rank: number): LeaderboardEntry {
  return { rank, username, score, runId: run_id ?? undefined };
}
