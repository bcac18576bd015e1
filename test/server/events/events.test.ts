import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAX_STREAMS_PER_PLAYER } from '../../../server/events/streams.ts';
import { openEventStream } from '../../support/event-stream.ts';
import { callApi, PASSWORD, registerAt, signInAt } from '../../support/remote-player.ts';
import { startServer, type TestServer } from '../../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('a challenge pokes both of its players, and nobody else', async () => {
  const players = [await registerAt(server.url), await registerAt(server.url), await registerAt(server.url)];
  const [sender, receiver, bystander] = await Promise.all(players.map(openEventStream));
  await players[0].challenge(players[1]);
  await expect.poll(receiver.pokes).toBe(2);
  await expect.poll(sender.pokes).toBeGreaterThan(1);
  expect(bystander.pokes()).toBe(1);
});

test('a stream needs a login, and HEAD opens none', async () => {
  expect((await callApi(server.url, 'GET', '/events')).status).toBe(401);
  expect((await (await registerAt(server.url)).call('HEAD', '/events')).status).toBe(200);
  expect(server.output()).not.toContain('Error');
});

test.each([
  ['signing out ends its own stream', '/auth/logout', [true, false]],
  ['a new password ends the others', '/auth/password', [false, true]],
])('%s', async (_name, path, ended) => {
  const phone = await registerAt(server.url);
  const streams = [
    await openEventStream(phone),
    await openEventStream(await signInAt(server.url, phone.username)),
  ];
  await phone.call('POST', path, { password: PASSWORD, newPassword: 'another password' });
  await expect.poll(() => streams.map(({ hasEnded }) => hasEnded)).toEqual(ended);
});

test("a player's oldest stream gives way to one too many", async () => {
  const player = await registerAt(server.url);
  const oldest = await openEventStream(player);
  const others = await Promise.all(
    Array.from({ length: MAX_STREAMS_PER_PLAYER }, () => openEventStream(player)),
  );
  await expect.poll(() => oldest.hasEnded).toBe(true);
  expect(others.filter(({ hasEnded }) => hasEnded)).toEqual([]);
});

test('openapi.json describes the routes of events and push', async () => {
  const { paths } = await (await callApi(server.url, 'GET', '/openapi.json')).json();
  expect(paths['/events'].get.responses[200].content).toHaveProperty('text/event-stream');
  expect(Object.keys(paths['/push-subscription'])).toEqual(['put', 'delete']);
  expect(paths).toHaveProperty('/push-key');
});

test('open streams do not hold up a clean shutdown', async () => {
  const stream = await openEventStream(await registerAt(server.url));
  expect(await server.stop()).toBe(0);
  await expect.poll(() => stream.hasEnded).toBe(true);
});
