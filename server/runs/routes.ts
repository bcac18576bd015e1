import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { findPublicRun, isRemoved } from './runs.ts';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import { isOpenInvitation } from '../challenges/open-invitations.ts';
import { playersOnly } from '../http/privacy.ts';

const view = route('GET /runs/:id', async ({ services, context, login }) => {
  const [{ db }, id] = [services.database, context.req.param('id')!];
  if (!login && services.options.isPrivate) {
    const isInvited = ID_PATTERN.test(id) && (await isOpenInvitation(db, 'run_id', id, services.now()));
    if (!isInvited) throw playersOnly();
  }
  const run = await findPublicRun(db, id, login?.playerId);
  if (run) return run;
  const wasRemoved = ID_PATTERN.test(id) && (await isRemoved(db, id));
  throw new ApiError('not_found', wasRemoved ? 'run_removed' : 'no_such_run');
});

export function runRoutes(): Route[] {
  return [view];
}
