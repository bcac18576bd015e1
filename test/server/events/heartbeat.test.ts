import { expect, onTestFinished, test } from 'vitest';
import { disableAccount } from '../../../server/moderation/accounts.ts';
import { eventRoutes } from '../../../server/events/routes.ts';
import { Streams } from '../../../server/events/streams.ts';
import { createApp } from '../../../server/app.ts';
import { listen } from '../../../server/http/listener.ts';
import { createTestApp } from '../../support/app.ts';
import { openEventStream } from '../../support/event-stream.ts';
import { registerAt } from '../../support/remote-player.ts';

test('a heartbeat is no poke, and ends the streams of logins that another process ended', async () => {
  const { services, close } = await createTestApp();
  const streams = new Streams(services);
  const listener = await listen(
    createApp(services, eventRoutes(streams)).fetch,
    { host: '127.0.0.1', port: 0 },
    services.log,
  );
  onTestFinished(() => listener.close().then(close));
  const player = await registerAt(listener.url);
  const stream = await openEventStream(player);

  await streams.heartbeat();
  await expect.poll(() => stream.text).toBe('data: sync\n\n:\n\n');
  expect(stream.hasEnded).toBe(false);

  await disableAccount(services, player.username);
  await streams.heartbeat();
  await expect.poll(() => stream.hasEnded).toBe(true);
});
