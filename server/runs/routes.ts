import { PublicRunSchema } from '../../shared/protocol/objects.ts';
import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { findPublicRun } from './runs.ts';

const view = route(
  {
    method: 'GET',
    path: '/runs/:id',
    summary: 'Any run, with the name of its player',
    access: 'anyone',
    reply: PublicRunSchema,
    errors: ['not_found'],
  },
  async ({ services, context }) => {
    const run = await findPublicRun(services.database.db, context.req.param('id')!);
    if (!run) throw new ApiError('not_found', 'This server has no such run.');
    return run;
  },
);

export function runRoutes(): Route[] {
  return [view];
}
