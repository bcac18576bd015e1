// Joins a route of the table to its handler, behind the guards that its description asks for.
import type { Handler } from 'hono';
import { splitRoute } from '../../shared/protocol/addresses.ts';
import {
  type BodyOf,
  type Description,
  type ReplyOf,
  type RouteName,
  ROUTES,
  type Routes,
} from '../../shared/protocol/routes.ts';
import { authenticate, renewIfStale } from './cookie.ts';
import type { Services } from '../core/services.ts';
import { signedOut } from '../core/api-error.ts';
import { readBody } from './body.ts';
import type { Call } from './call.ts';
import { checkOrigin } from './client.ts';
import { jsonReply, standardHeaders } from './reply.ts';

const DEFAULT_MAX_BODY_BYTES = 16_384;

export interface Route extends Description {
  method: string;
  path: string;
  handle(call: Call): unknown;
}

export function route<Name extends RouteName>(
  name: Name,
  handle: (
    call: Call<Routes[Name]['access'], BodyOf<Name>>,
  ) => ReplyOf<Name> | Response | Promise<ReplyOf<Name> | Response>,
): Route {
  return { ...ROUTES[name], ...splitRoute(name), handle };
}

/** One handler does all the guarding, since Hono is much faster when a path has no middleware. */
export function handlerFor(route: Route, services: Services): Handler {
  return async (context) => {
    if (route.method !== 'GET') checkOrigin(context, services);
    const login = await authenticate(services, context);
    if (!login && route.access === 'player') throw signedOut();
    const body =
      route.body && (await readBody(context, route.body, route.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES));

    const call = { services, context, login, body, replyHeaders: standardHeaders() };
    const reply = await route.handle(call);
    if (reply instanceof Response) return reply;
    await renewIfStale(call);
    if (!route.reply) return new Response(null, { status: 204, headers: call.replyHeaders });
    return jsonReply(JSON.stringify(reply), route.status ?? 200, call.replyHeaders);
  };
}
