import { MAX_SYNC_MUTATIONS } from '../../shared/protocol/limits.ts';
import { ApiError, rateLimited } from '../core/api-error.ts';
import { findLoginAtHead } from '../feed/head.ts';
import { type Route, route } from '../http/route.ts';
import { hasLapsed, MINUTE_MS } from '../base/time.ts';
import { readMutation } from './read.ts';
import { sync } from './sync.ts';

const MAX_MUTATIONS_PER_MINUTE = 3000;

export function syncRoutes(): Route[] {
  const spend = createThrottle();
  const post = route(
    'POST /sync',
    ({ services, login, body: { userId, cursor, mutations } }) => {
      const { playerId } = login;
      if (userId !== playerId) throw new ApiError('wrong_account', 'wrong_account');
      if (mutations.length > MAX_SYNC_MUTATIONS) {
        throw new ApiError('too_large', 'too_many_mutations', { max: MAX_SYNC_MUTATIONS });
      }
      if (services.options.rateLimit && mutations.length > 0)
        spend(playerId, mutations.length, services.now());
      // The list is emptied, since parsed JSON can take twenty times its length, and most of it may be ignored.
      return sync(services, login, cursor, mutations.splice(0).map(readMutation));
    },
    findLoginAtHead,
  );
  return [post];
}

/** Counted in this process alone: it guards against load, which is not worth a write of its own. */
function createThrottle(): (playerId: string, mutations: number, now: number) => void {
  const spent = new Map<string, number>();
  let renewsAt = 0;
  return (playerId, mutations, now) => {
    if (hasLapsed(renewsAt, MINUTE_MS, now)) {
      spent.clear();
      renewsAt = now + MINUTE_MS;
    }
    const total = (spent.get(playerId) ?? 0) + mutations;
    if (total > MAX_MUTATIONS_PER_MINUTE) throw rateLimited('too_many_changes', renewsAt - now);
    spent.set(playerId, total);
  };
}
