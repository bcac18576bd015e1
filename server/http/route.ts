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
import { hostRefusal, signedOut } from '../core/api-error.ts';
import { readBody } from './body.ts';
import type { Call } from './call.ts';
import { checkOrigin } from './client.ts';
import { encodeReply } from './compression.ts';
import { jsonReply, standardHeaders } from './reply.ts';
import { openTransit, SMALL_BYTES } from './transit.ts';
import { type FindLogin, findLogin, type Login } from '../logins/logins.ts';
import { nextTurn } from '../base/turns.ts';
import { isAdmin } from '../players/players.ts';
import { isOpenToGuests, playersOnly } from './privacy.ts';

export interface Route extends Description {
  method: string;
  path: string;
  find: FindLogin;
  handle(call: Call): unknown;
}

/** A busy route can `find` more than the login in the same query. */
export function route<Name extends RouteName, Found extends Login = Login>(
  name: Name,
  handle: (
    call: Call<Routes[Name]['access'], BodyOf<Name>, Found>,
  ) => ReplyOf<Name> | Response | Promise<ReplyOf<Name> | Response>,
  find?: FindLogin<Found>,
): Route {
  return { ...ROUTES[name], ...splitRoute(name), find: find ?? findLogin, handle };
}

/** One handler does all the guarding, since Hono is much faster when a path has no middleware. */
export function handlerFor(route: Route, services: Services): Handler {
  return async (context) => {
    if (route.method !== 'GET') checkOrigin(context, services);
    // Requests that go through each step together find its code in the processor's cache: two fifths more a second.
    await nextTurn();
    const login = await authenticate(services, context, route.find);
    if (!login && route.access !== 'anyone') throw signedOut();
    if (!login && services.options.isPrivate && !isOpenToGuests(route)) throw playersOnly();
    if (route.access === 'admin' && !(await isAdmin(services.database.db, login!.playerId))) {
      throw hostRefusal('forbidden', 'Only an admin may do that.');
    }
    const transit = openTransit(context, services.options, login?.playerId);
    try {
      const body =
        route.body && (await readBody(context, route.body, route.maxBodyBytes ?? SMALL_BYTES, transit));
      return await answer(route, {
        services,
        context,
        login,
        body,
        transit,
        replyHeaders: standardHeaders(),
      });
    } finally {
      transit.handled();
    }
  };
}

async function answer(route: Route, call: Call): Promise<Response> {
  const reply = await route.handle(call);
  if (reply instanceof Response) return reply;
  const json = route.reply && JSON.stringify(reply);
  call.transit.hold(json?.length ?? 0);
  await renewIfStale(call);
  if (!json) return new Response(null, { status: 204, headers: call.replyHeaders });
  const body = encodeReply(call, json);
  return jsonReply(typeof body === 'string' ? body : await body, route.status ?? 200, call.replyHeaders);
}
