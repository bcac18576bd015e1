import { expect, test } from 'vitest';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { createFriends, expectError, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('while nothing can be written, every read works, even for a login that is due for renewal', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { code, runId } = await ann.challenge(null);
    world.wait(2 * DAY_MS);
    const { database } = world.services;
    const { transaction } = database;
    database.transaction = () => Promise.reject(new Error('The disk is full.'));

    const paths = ['/auth/session', '/me/export', '/players/Ann', '/leaderboards/classic'];
    for (const path of [...paths, `/runs/${runId}`, `/invites/${code}`]) {
      const { status, headers } = await bob.call('GET', path);
      expect([path, status, headers.has('set-cookie')]).toEqual([path, 200, false]);
    }
    expect((await bob.profile()).username).toBe('Bob');
    expectError(await bob.call('GET', '/invites/0000000000'), 404, 'not_found');

    database.transaction = transaction;
    expect((await bob.call('GET', '/auth/session')).headers.has('set-cookie')).toBe(true);
  });
});
