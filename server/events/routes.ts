import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Route, route } from '../http/route.ts';
import type { Streams } from './streams.ts';

export function eventRoutes(streams: Streams): Route[] {
  return [
    route(
      {
        method: 'GET',
        path: '/events',
        summary: 'Server-sent pokes. Each message means "sync now", and the first comes at once.',
        access: 'player',
        stream: 'text/event-stream',
      },
      async ({ context, login }) => {
        if (context.req.method === 'HEAD') return context.body(null);
        streams.open(login, context.env.outgoing);
        return RESPONSE_ALREADY_SENT;
      },
    ),
  ];
}
