import { expect, onTestFinished, test } from 'vitest';
import { transact } from '../../../server/core/services.ts';
import { readHead } from '../../../server/feed/head.ts';
import { notify } from '../../../server/notifications/notifications.ts';
import { TOPICS } from '../../../server/notifications/topics.ts';
import { sync } from '../../../server/sync/sync.ts';
import type { NotificationKind } from '../../../shared/protocol/objects.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('one more line in the table gives a notification that is about no challenge', async () => {
    const kind = 'welcome' as NotificationKind;
    TOPICS[kind] = null;
    onTestFinished(() => {
      delete TOPICS[kind];
    });

    const { world, ann } = await createFriends(dialect);
    await transact(world.services, (write) => notify(write, ann.id, kind, null));
    const head = await readHead(world.db, ann.id);
    const { changes } = await sync(world.services, { playerId: ann.id, head }, null, []);
    expect([changes.challenges, changes.notifications]).toEqual([
      [],
      [{ id: expect.any(String), kind, createdAt: expect.any(String), read: false }],
    ]);
  });
});
