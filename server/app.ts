import { Hono } from 'hono';
import { apiUrl } from '../shared/protocol/addresses.ts';
import { accountRoutes } from './accounts/account-routes.ts';
import { authRoutes } from './accounts/auth-routes.ts';
import { ApiError } from './core/api-error.ts';
import { DatabaseUnavailable } from './database/database.ts';
import { openApiDocument } from './http/openapi.ts';
import { errorReply } from './http/reply.ts';
import { handlerFor, type Route, route } from './http/route.ts';
import { inviteRoutes } from './invites/routes.ts';
import { leaderboardRoutes } from './leaderboards/routes.ts';
import { profileRoutes } from './profiles/routes.ts';
import { runRoutes } from './runs/routes.ts';
import type { Services } from './core/services.ts';
import { leagueRoutes } from './leagues/routes.ts';
import { syncRoutes } from './sync/routes.ts';
import { deviceRoutes } from './accounts/device-routes.ts';
import { recoveryRoutes } from './accounts/recovery-routes.ts';
import { admissionRoutes } from './admission/routes.ts';
import { moderationRoutes } from './moderation/routes.ts';

/** The whole API. `extraRoutes` are those that need more than the services: live events and push. */
export function createApp(services: Services, extraRoutes: Route[] = []): Hono {
  const routes = [
    ...authRoutes(),
    ...accountRoutes(),
    ...recoveryRoutes(),
    ...deviceRoutes(),
    ...admissionRoutes(),
    ...syncRoutes(),
    ...profileRoutes(),
    ...runRoutes(),
    ...inviteRoutes(),
    ...leagueRoutes(),
    ...leaderboardRoutes(services),
    ...moderationRoutes(),
    ...extraRoutes,
  ];
  const app = new Hono();
  for (const each of [...routes, openApiRoute(routes)]) {
    app.on(each.method, apiUrl(each.path), handlerFor(each, services));
  }

  app.notFound(() => errorReply(new ApiError('not_found', 'no_such_address')));
  app.onError((error, { req }) => {
    if (error instanceof ApiError) return errorReply(error);
    // The route and not the path, which may hold an invitation's code.
    services.log.error({ err: error, method: req.method, route: req.routePath }, 'a request failed');
    const code = error instanceof DatabaseUnavailable ? 'unavailable' : 'internal_error';
    return errorReply(new ApiError(code, 'server_failed'));
  });
  return app;
}

function openApiRoute(routes: Route[]): Route {
  let document: Record<string, unknown> | undefined;
  const self: Route = route('GET /openapi.json', () => (document ??= openApiDocument([...routes, self])));
  return self;
}
