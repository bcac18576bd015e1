// The baseline, as a child process: a Hono route that only reads a JSON body and answers.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().post('/api/v1/sync', async (context) => {
  await context.req.json();
  return context.json({ ok: true });
});

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send!(port));
process.on('disconnect', () => process.exit());
