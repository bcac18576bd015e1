import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { findPublicRun } from './runs.ts';

const view = route('GET /runs/:id', async ({ services, context, login }) => {
  const run = await findPublicRun(services.database.db, context.req.param('id')!, login?.playerId);
  if (!run) throw new ApiError('not_found', 'no_such_run');
  return run;
});

export function runRoutes(): Route[] {
  return [view];
}
