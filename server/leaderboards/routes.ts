import { POINTS_BOARD } from '../../shared/protocol/names.ts';
import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import type { Services } from '../core/services.ts';
import { ACTIVE_POINTS_BOARD, isBoard } from './boards.ts';
import { createRankCache } from './ranks.ts';
import { viewBoard } from './view.ts';

export function leaderboardRoutes(services: Services): Route[] {
  const rankOf = createRankCache(services);
  const view = route('GET /leaderboards/:board', ({ context, login }) => {
    const board = context.req.param('board')!.toLowerCase();
    if (!isBoard(board)) throw new ApiError('not_found', 'no_such_board');
    const isActiveOnly = board === POINTS_BOARD && context.req.query('active') === 'true';
    return viewBoard(
      services.database.db,
      rankOf,
      isActiveOnly ? ACTIVE_POINTS_BOARD : board,
      login?.playerId,
    );
  });
  return [view];
}
