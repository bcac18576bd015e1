// A world with an admin in it.
import { expect } from 'vitest';
import { findDamage } from '../../server/backups/audit.ts';
import type { Dialect } from '../../server/database/database.ts';
import { setAdmin } from '../../server/moderation/accounts.ts';
import type { TestAppSettings } from './app.ts';
import { createFriends } from './world.ts';

export async function createHosted(dialect: Dialect, settings?: TestAppSettings) {
  const friends = await createFriends(dialect, settings);
  const { world } = friends;
  const admin = await world.register('Host');
  await setAdmin(world.services, 'Host', true);
  const attempt = (action: string, fields: object) =>
    admin.call('POST', '/admin/actions', { action, ...fields });
  return {
    ...friends,
    admin,
    attempt,
    /** An action that must succeed, and leave the ledger and the ratings sound. */
    async act(action: string, fields: object) {
      const { body } = await attempt(action, fields);
      expect(body.error).toBeUndefined();
      expect(await findDamage(world.services.database)).toEqual([]);
      return body;
    },
    read: async (path: string) => (await admin.call('GET', `/admin/${path}`)).body,
  };
}
