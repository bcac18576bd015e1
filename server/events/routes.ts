import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Route, route } from '../http/route.ts';
import type { Streams } from './streams.ts';

export function eventRoutes(streams: Streams): Route[] {
  return [
    route('GET /events', async ({ context, login }) => {
      if (context.req.method === 'HEAD') return context.body(null);
      streams.open(login, context.env.outgoing);
      return RESPONSE_ALREADY_SENT;
    }),
  ];
}
