import { expect, test } from 'vitest';
import { keptDisplayNames, MAX_KEPT_NAMES, renewDisplayNames } from '../../../sw/store/display-names.ts';
import { createDevice } from '../../support/device.ts';
import { createFriends } from '../../support/world.ts';

test("another player's display name is kept for offline use, and follows the server", async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const device = createDevice(world.fetch);
  const kept = () => keptDisplayNames(device.store, 'guest');
  const renew = async (...usernames: string[]) =>
    Object.fromEntries(await renewDisplayNames(device.store, 'guest', await kept(), usernames));
  await ann.act('profile.update', { displayName: 'آن' });
  await bob.act('profile.update', { displayName: 'Robert' });

  const strangers = Array.from({ length: 150 }, (_, index) => `nobody${index}`);
  expect(await renew('ANN', ...strangers, 'bob')).toEqual({ ann: 'آن', bob: 'Robert' });
  await bob.act('profile.update', { displayName: null });
  expect(await renew('Bob')).toEqual({ ann: 'آن' });

  device.network = () => Promise.reject(new TypeError('Offline'));
  await expect(renew('Ann')).rejects.toMatchObject({ code: 'unreachable' });
  expect([...(await kept())]).toEqual([['ann', 'آن']]);
});

test('past the limit, the name that was confirmed longest ago goes', async () => {
  const device = createDevice(async () =>
    Response.json({ players: [{ username: 'New', displayName: 'N' }] }),
  );
  const full = new Map(Array.from({ length: MAX_KEPT_NAMES }, (_, index) => [`old${index}`, 'O']));
  const names = await renewDisplayNames(device.store, 'guest', full, ['new']);
  expect([names.size, names.has('old0'), names.get('new')]).toEqual([MAX_KEPT_NAMES, false, 'N']);
});

test("one's own choices show at once offline, and reach the server in their order", async () => {
  const { world, ann } = await createFriends('sqlite');
  const device = createDevice(world.fetch);
  await device.enter('login', 'Ann');
  await device.save({ type: 'profile.update', displayName: 'First', challengesFrom: 'nobody' });
  await device.save({ type: 'profile.update', displayName: 'Second' });
  const chosen = { displayName: 'Second', challengesFrom: 'nobody' };
  expect((await device.view()).profile).toMatchObject(chosen);
  await device.sync();
  expect(await ann.profile()).toMatchObject(chosen);

  await device.save({ type: 'profile.update', displayName: null });
  expect((await device.view()).profile).toMatchObject({ ...chosen, displayName: undefined });
});
