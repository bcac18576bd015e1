import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import type { Services } from '../core/services.ts';
import { isBoard } from './boards.ts';
import { createRankCache } from './ranks.ts';
import { viewBoard } from './view.ts';

export function leaderboardRoutes(services: Services): Route[] {
  const rankOf = createRankCache(services);
  const view = route('GET /leaderboards/:board', ({ context, login }) => {
    const board = context.req.param('board')!.toLowerCase();
    if (isBoard(board)) return viewBoard(services.database.db, rankOf, board, login?.playerId);
    throw new ApiError('not_found', 'no_such_board');
  });
  return [view];
}
