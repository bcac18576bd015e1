// A route is described once, as data. Its guards and its entry in openapi.json both come from that.
import type { Handler } from 'hono';
import type * as v from 'valibot';
import type { ErrorCode } from '../../shared/protocol/errors.ts';
import { authenticate, renewIfStale } from './cookie.ts';
import type { Services } from '../core/services.ts';
import { signedOut } from '../core/api-error.ts';
import { readBody } from './body.ts';
import type { Access, Call } from './call.ts';
import { checkOrigin } from './client.ts';
import { jsonReply, standardHeaders } from './reply.ts';

const DEFAULT_MAX_BODY_BYTES = 16_384;

export interface Description<Who extends Access = Access, Body = unknown, Reply = unknown> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under the API's prefix, with `:name` for a parameter. */
  path: string;
  summary: string;
  access: Who;
  /** Each query parameter's name and meaning. */
  query?: Record<string, string>;
  body?: v.GenericSchema<unknown, Body>;
  maxBodyBytes?: number;
  /** Without it, and without `stream`, the reply is an empty 204. */
  reply?: v.GenericSchema<unknown, Reply>;
  status?: 201;
  /** The content type of a reply that stays open, which the handler writes itself. */
  stream?: string;
  /** What the handler may throw. The errors of the guards are implied. */
  errors?: ErrorCode[];
}

export interface Route extends Description {
  handle(call: Call): unknown;
}

export function route<Who extends Access, Body = undefined, Reply = void>(
  description: Description<Who, Body, Reply>,
  handle: (call: Call<Who, Body>) => NoInfer<Reply | Response | Promise<Reply | Response>>,
): Route {
  return { ...description, handle };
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
