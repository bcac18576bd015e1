import { describe, expect, test } from 'vitest';
import { MAX_SYNC_MUTATIONS } from '../../../shared/protocol/limits.ts';
import { dismissMutation, retryMutation, saveMutation } from '../../../sw/store/outbox.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { createSync } from '../../../sw/store/sync.ts';
import { fakeRun, openStore, type TestDevice } from '../../support/device.ts';
import { playRun } from '../../support/runs.ts';
import { DONE, shortRun, useWiretap } from '../../support/wiretap.ts';

let ada: TestDevice;
const { register, runsOnServer, intercept } = useWiretap((device) => (ada = device));

const watch = () => intercept((sent, ask) => ask(sent));

describe('the outbox', () => {
  test('goes in order, in batches, and then a sync is one empty request', async () => {
    const ids: string[] = [];
    for (let i = 0; i <= MAX_SYNC_MUTATIONS; i++) ids.push(await ada.record(playRun({ maxTicks: 1 })));
    const requests = watch();
    expect(await ada.sync()).toEqual(DONE);
    await ada.sync();
    expect(requests.map(({ mutations }) => mutations.length)).toEqual([MAX_SYNC_MUTATIONS, 1, 0]);
    expect(requests.flatMap(({ mutations }) => mutations.map(({ id }) => id))).toEqual(ids);
    expect(await ada.view()).toMatchObject({ waiting: 0, connection: 'online' });
  });

  test('holds a mutation once, when both the worker and the page save it', async () => {
    const mutation = { id: randomId(), type: 'run.record', run: shortRun() } as const;
    const owner = await ada.owner();
    await Promise.all(
      [ada.store, openStore(ada.store.name)].map((store) => saveMutation(store, owner, mutation)),
    );
    expect(await ada.view()).toMatchObject({ waiting: 1 });
  });

  test('drains when the server answers one mutation at a time', async () => {
    for (let i = 0; i < 3; i++) await ada.record(shortRun());
    intercept((sent, ask) => ask({ ...sent, mutations: sent.mutations.slice(0, 1) }));
    await ada.sync();
    expect(await runsOnServer()).toHaveLength(3);
  });

  test('keeps what is saved while a sync is in flight, and sends it unprompted', async () => {
    await ada.record(shortRun());
    const requests = intercept(async (sent, ask) => {
      if (requests.length === 1) await ada.record(shortRun());
      return ask(sent);
    });
    await ada.sync();
    expect(requests.map(({ mutations }) => mutations.length)).toEqual([1, 1]);
    expect(await runsOnServer()).toHaveLength(2);
  });
});

describe('a rejected mutation', () => {
  test('is kept with its reason, and holds up nothing', async () => {
    const run = shortRun();
    await ada.record({ ...shortRun(), score: 99_990 });
    await ada.record(run);
    await ada.send(run.id, 'Nobody');
    await ada.send(run.id, 'Bob');
    const requests = watch();
    expect(await ada.sync()).toEqual(DONE);
    await ada.sync();
    expect(requests[1].mutations).toEqual([]);
    expect(await ada.view()).toMatchObject({
      waiting: 0,
      outbox: [{ problem: { code: 'score_mismatch' } }, { problem: { code: 'unknown_player' } }],
    });
    expect(await ada.challenges()).toMatchObject([{ to: 'Bob' }]);
  });

  test('can be sent again or dismissed, while one that waits can be neither', async () => {
    const run = shortRun();
    await ada.record(run);
    await ada.send(run.id, 'Cyd');
    await ada.send(run.id, 'Dee');
    await ada.sync();
    await register('Cyd');
    const waitingId = await ada.save({ type: 'player.block', username: 'Bob' });

    const [toCyd, toDee] = (await ada.view()).outbox;
    await retryMutation(ada.store, toCyd.mutation.id);
    await dismissMutation(ada.store, toDee.mutation.id);
    await dismissMutation(ada.store, waitingId);
    await ada.sync();
    expect(await ada.view()).toMatchObject({
      outbox: [],
      profile: { blocked: ['Bob'] },
    });
    expect(await ada.challenges()).toMatchObject([{ to: 'Cyd' }]);
  });
});

test('a deferred mutation holds back only what shares a subject with it, across batches too', async () => {
  const [future, plain] = [fakeRun({ rules: 'classic/99' }), shortRun()];
  await ada.record(future);
  for (let i = 0; i < MAX_SYNC_MUTATIONS; i++) await ada.record(playRun({ maxTicks: 1 }));
  const challengeId = await ada.send(future.id, null);
  await ada.save({ type: 'challenge.cancel', challengeId });
  await ada.record(plain);
  await ada.send(plain.id, 'Bob');

  expect(await ada.sync()).toMatchObject({ retry: true });
  const { waiting, outbox, delay } = await ada.view();
  expect([waiting, delay?.reason]).toEqual([3, 'newer_run']);
  expect(outbox.map(({ problem }) => problem)).toEqual([undefined, undefined]);

  const requests = watch();
  await ada.sync();
  expect(requests).toMatchObject([{ mutations: [{ run: future }, {}, {}] }]);
});

test("once the day's allowance is spent, one run asks for the rest, and other changes go past", async () => {
  const error = { code: 'held_back', reason: 'allowance_spent', message: 'Tomorrow.' };
  const requests = intercept(async (sent, ask) => {
    const runs = sent.mutations.filter(({ type }) => type === 'run.record');
    const reply = await ask({ ...sent, mutations: sent.mutations.filter((it) => !runs.includes(it)) });
    return {
      ...reply,
      results: [...runs.map(({ id }) => ({ id, status: 'deferred', error })), ...reply.results],
    };
  });
  for (let i = 0; i < MAX_SYNC_MUTATIONS + 5; i++) await ada.record(playRun({ maxTicks: 1 }));
  await ada.save({ type: 'player.block', username: 'Bob' });
  await ada.sync();
  await ada.sync();
  expect(requests.map(({ mutations }) => mutations.length)).toEqual([MAX_SYNC_MUTATIONS, 1, 1]);
  expect(await ada.view()).toMatchObject({ waiting: MAX_SYNC_MUTATIONS + 5, delay: error });

  ada.network = undefined;
  await ada.sync();
  expect(await ada.view()).toMatchObject({ waiting: 0, delay: undefined });
});

test('a reply that another tab has overtaken is not applied', async () => {
  const otherTab = createSync(openStore(ada.store.name, ada.direct));
  await ada.save({ type: 'player.block', username: 'Bob' });
  const requests = intercept(async (sent, ask) => {
    if (requests.length > 1) throw new TypeError('Failed to fetch');
    const stale = await ask(sent);
    await ada.save({ type: 'player.unblock', username: 'Bob' });
    await otherTab();
    return stale;
  });
  await ada.sync();
  expect(await ada.view()).toMatchObject({ waiting: 0, profile: { blocked: [] } });
});

test('fields and kinds from a newer server are ignored', async () => {
  const novelty = { id: randomId(), kind: 'cheered', createdAt: '2026-01-01T00:00:00.000Z', read: false };
  intercept(async (sent, ask) => {
    const reply = await ask(sent);
    return { ...reply, mood: 'sunny', changes: { ...reply.changes, notifications: [novelty], trophies: [] } };
  });
  expect(await ada.sync()).toEqual(DONE);
  expect(await ada.view()).toMatchObject({ unread: 0 });
  expect(await ada.notifications()).toEqual([]);
});
