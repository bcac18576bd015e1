import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { findPublicRun } from './runs.ts';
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
  if (!run) throw new ApiError('not_found', 'no_such_run');
  return run;
});

export function runRoutes(): Route[] {
  return [view];
}
