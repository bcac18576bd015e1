import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Mailbox, readVapid, startPushService } from '../../support/push-service.ts';
import { callApi, registerAt, type RemotePlayer, signInAt } from '../../support/remote-player.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { waitFor } from '../../support/wait-for.ts';

const service = await startPushService();
let server: TestServer;
let sender: RemotePlayer;

beforeAll(async () => {
  const args = [
    '--push-services',
    service.origin,
    '--push-contact',
    'mailto:host@example.org',
    '--log-level=debug',
  ];
  server = await startServer({ args });
  sender = await registerAt(server.url, 'Ann');
});
afterAll(async () => {
  service.close();
  await server.stop();
});

async function subscribe(player: RemotePlayer, mailbox = service.subscribe()) {
  expect((await player.call('PUT', '/push-subscription', mailbox.subscription)).status).toBe(204);
  return mailbox;
}

/** A new player with a device that subscribes to `mailbox`, and a second one that shows when pushes have gone out. */
async function playerWithWitness(mailbox: Mailbox) {
  const player = await registerAt(server.url);
  await subscribe(player, mailbox);
  return { player, witness: await subscribe(await signInAt(server.url, player.username)) };
}

const nthPush = (mailbox: Mailbox, n: number) => waitFor(`push ${n}`, () => mailbox.pushes[n - 1]);
const publicKey = async () => (await (await callApi(server.url, 'GET', '/push-key')).json()).publicKey;

describe.concurrent('a push', () => {
  test('decrypts, is signed with the published key, and tells of a challenge and its result', async () => {
    const [from, to] = [await registerAt(server.url, 'Cat'), await registerAt(server.url, 'Dan')];
    const [fromMailbox, toMailbox] = [await subscribe(from), await subscribe(to)];
    const challenge = await from.challenge(to);

    const { payload, headers } = await nthPush(toMailbox, 1);
    const url = `/challenges/${challenge.id}`;
    expect(payload).toMatchObject({ userId: to.id, title: 'Cat challenges you', url, unread: 1 });
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '259200', urgency: 'high' });
    const vapid = readVapid(headers.authorization);
    expect(vapid).toMatchObject({
      publicKey: await publicKey(),
      aud: service.origin,
      sub: 'mailto:host@example.org',
    });
    expect(vapid.exp * 1000 - Date.now()).toBeLessThan(86_400_000);

    await to.lose(challenge);
    const title = `You won ${challenge.stake.toLocaleString('en-US')} points from Dan`;
    const result = await nthPush(fromMailbox, 1);
    expect(result.payload).toMatchObject({ title, body: 'Dan scored 0.', url });
    expect(result.headers.authorization).toBe(headers.authorization);
  });

  test('gives a display name with its username, and keeps its direction to itself', async () => {
    const [from, to] = [await registerAt(server.url, 'Nur'), await registerAt(server.url)];
    const mailbox = await subscribe(to);
    await from.sync([{ type: 'profile.update', displayName: 'نور {from}' }]);
    await from.challenge(to);
    expect((await nthPush(mailbox, 1)).payload.title).toBe('\u2068نور {from}\u2069 (@Nur) challenges you');
  });

  test('stands for a whole burst of challenges', async () => {
    const player = await registerAt(server.url);
    const mailbox = await subscribe(player);
    await Promise.all(
      Array.from({ length: 3 }, async () => {
        const rival = await registerAt(server.url);
        for (let sent = 0; sent < 10; sent++) await rival.challenge(player);
      }),
    );

    await waitFor('the last push', () => mailbox.pushes.at(-1)?.payload.unread === 30);
    expect(mailbox.pushes.length).toBeLessThan(10);
    expect(mailbox.pushes.map(({ payload }) => payload.url)).toContain('/notifications');
  });

  test('that is still waiting is dropped when its sender is blocked', async () => {
    const [player, pest] = [await registerAt(server.url), await registerAt(server.url)];
    const mailbox = await subscribe(player, service.subscribe([429, { 'retry-after': '8' }]));
    await pest.challenge(player);
    await nthPush(mailbox, 1);
    await player.sync([{ type: 'player.block', username: pest.username }]);
    const wanted = await sender.challenge(player);
    expect((await nthPush(mailbox, 2)).payload.url).toBe(`/challenges/${wanted.id}`);
  });

  test.each([404, 410])('answered with %i ends the subscription', async (status) => {
    const mailbox = service.subscribe([status]);
    const { player, witness } = await playerWithWitness(mailbox);
    await sender.challenge(player);
    await nthPush(mailbox, 1);
    await waitFor('the subscription to go', () => server.output().includes('"kind":"gone"'));
    await sender.challenge(player);
    await nthPush(witness, 2);
    expect(mailbox.pushes).toHaveLength(1);
  });

  test.each([
    ['seconds', () => '7'],
    ['a date', () => new Date(Date.now() + 9000).toUTCString()],
  ])('answered with 429 is sent again after Retry-After, given as %s', async (_form, retryAfter) => {
    const player = await registerAt(server.url);
    const earliest = Date.now() + 7000;
    const mailbox = await subscribe(player, service.subscribe([429, { 'retry-after': retryAfter() }]));
    await sender.challenge(player);
    const [first, second] = [await nthPush(mailbox, 1), await nthPush(mailbox, 2)];
    expect(second.payload).toEqual(first.payload);
    expect(second.time).toBeGreaterThanOrEqual(earliest);
  });

  test("that is refused is logged with the service's reason", async () => {
    const player = await registerAt(server.url);
    const mailbox = service.subscribe([
      403,
      {},
      (endpoint) => `BadJwtToken for ${endpoint} ${'!'.repeat(9999)}`,
    ]);
    await subscribe(player, mailbox);
    await sender.challenge(player);
    const [, reason] = await waitFor(
      'the refusal',
      () => /"status":403,"reason":"(.*?)"/.exec(server.output()) ?? false,
    );
    expect(reason).toBe(`BadJwtToken for ${service.origin}/… `.padEnd(300, '!'));
  });

  test('follows no redirect', async () => {
    const elsewhere = service.subscribe();
    const player = await registerAt(server.url);
    await subscribe(player, service.subscribe([307, { location: elsewhere.subscription.endpoint }]));
    await sender.challenge(player);
    await waitFor('the refusal', () => server.output().includes('"kind":"refused","status":307'));
    expect(elsewhere.pushes).toEqual([]);
  });

  test('that hangs holds up neither a sync nor another device', async () => {
    const mailbox = service.subscribe('hang');
    const { player, witness } = await playerWithWitness(mailbox);
    await sender.challenge(player);
    await Promise.all([nthPush(mailbox, 1), nthPush(witness, 1)]);
    expect(server.output()).not.toContain('aborted due to timeout');
  });

  test.each([
    ['POST', '/auth/logout'],
    ['DELETE', '/push-subscription'],
  ])('is not sent after %s %s', async (method, path) => {
    const mailbox = service.subscribe();
    const { player, witness } = await playerWithWitness(mailbox);
    expect((await player.call(method, path)).status).toBe(204);
    await sender.challenge(player);
    await nthPush(witness, 1);
    await sender.challenge(player);
    await nthPush(witness, 2);
    expect(mailbox.pushes).toEqual([]);
  });

  test("goes to a device's latest player alone", async () => {
    const mailbox = service.subscribe();
    const { player: before, witness } = await playerWithWitness(mailbox);
    const after = await registerAt(server.url);
    await subscribe(after, mailbox);
    await sender.challenge(before);
    await nthPush(witness, 1);
    await sender.challenge(after);
    expect((await nthPush(mailbox, 1)).payload.userId).toBe(after.id);
  });
});

test('a subscription needs a login, a listed service and real keys', async () => {
  const { subscription } = service.subscribe();
  const unlisted = await startPushService();
  unlisted.close();
  const withKeys = (keys: object) => ({ ...subscription, keys: { ...subscription.keys, ...keys } });

  expect((await callApi(server.url, 'PUT', '/push-subscription', subscription)).status).toBe(401);
  for (const bad of [
    unlisted.subscribe().subscription,
    withKeys({ p256dh: 'B'.repeat(87) }),
    withKeys({ auth: 'short' }),
    {},
  ]) {
    const response = await sender.call('PUT', '/push-subscription', bad);
    expect(await response.json()).toMatchObject({ error: { code: 'invalid_request' } });
  }
});

test('the log names no endpoint, and the keys outlast a restart', async () => {
  expect(server.output()).not.toMatch(new RegExp(`${service.origin}/\\w`));
  const before = await publicKey();
  service.close();
  await server.restart();
  expect(await publicKey()).toBe(before);
});
