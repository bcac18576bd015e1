import { expect, test } from 'vitest';
import { request } from '../../../sw/store/api.ts';
import { findDuel } from '../../../sw/store/duels.ts';
import { recording, sending, walk } from '../../support/api-player.ts';
import { createDevice } from '../../support/device.ts';
import { beat, openDuel, playDuel } from '../../support/duels.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { createFriends, PASSWORD } from '../../support/world.ts';

test("the first release's worker goes on working on an account with duels, which show after the update", async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const [won, open, asked] = [await beat(ann, bob), await openDuel(ann, 'Bob'), await openDuel(bob, 'Ann')];
  const sealed = await playDuel(ann, open);

  const phone = createDevice(world.fetch);
  await request(phone.store, 'POST /auth/login', { body: { username: 'Ann', password: PASSWORD } });
  const askWorker = startFirstReleaseWorker({ name: phone.store.name, fetch: phone.direct });
  await askWorker({ type: 'sync' });
  const run = walk();
  for (const mutation of [sending(sealed.id, 'Bob'), recording(run), sending(run.id, 'Bob')]) {
    expect(await askWorker({ type: 'save', owner: ann.id, mutation })).toBe('saved');
  }
  await askWorker({ type: 'sync' });
  expect((await bob.sync()).changes.challenges).toMatchObject([{ runId: run.id }]);

  await phone.sync();
  expect(await phone.view()).toMatchObject({
    waiting: 0,
    unread: 2,
    profile: { rating: 1662 },
    outbox: [{ problem: { code: 'not_allowed' } }],
  });
  const duels = await Promise.all([won, open, asked].map((id) => findDuel(phone.store, id)));
  expect(duels).toMatchObject([{ winner: 'Ann' }, { fromScore: sealed.score }, { state: 'open' }]);
});
