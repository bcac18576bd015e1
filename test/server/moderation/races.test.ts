import { expect, test } from 'vitest';
import { findDamage } from '../../../server/backups/audit.ts';
import { performAction } from '../../../server/moderation/actions.ts';
import { runErrands } from '../../../server/upkeep/errands.ts';
import { recording, sending, TICKS, walk } from '../../support/api-player.ts';
import { opening } from '../../support/duels.ts';
import { createHosted } from '../../support/hosted.ts';
import { foundLeague, registerAll } from '../../support/leagues.ts';
import { createWorld, sharedLocation } from '../../support/world.ts';

test('two processes disable a player and remove their run while their opponents play', async () => {
  const location = await sharedLocation('postgres');
  const { world, ann, bob, attempt } = await createHosted('postgres', { location });
  const other = await createWorld('postgres', { location });
  await foundLeague([ann, bob]);
  const opponents = await registerAll(world, 'Cat', 'Dan', 'Eve', 'Fay', 'Gus', 'Hal', 'Ivy', 'Jon');
  const run = walk();
  const sends = opponents.map(({ username }) => sending(run.id, username));
  await ann.sync(recording(run), ...sends);
  const received = await Promise.all(opponents.map((each, index) => each.view(sends[index].challengeId)));

  const [removal] = await Promise.all([
    attempt('remove-run', { id: run.id }),
    performAction(other.services, { action: 'disable', username: 'Ann' }),
    ...opponents.map((each, index) => {
      const lost = walk({ id: received[index].attemptId, ticks: TICKS.low });
      return each.sync(recording(lost), sending(lost.id, 'Ann'), opening('Ann'));
    }),
  ]);
  await runErrands(other.services);

  expect(removal.status).toBe(200);
  expect(await findDamage(world.services.database)).toEqual([]);
  for (const table of ['challenges', 'duels'] as const) {
    expect(
      await world.db.selectFrom(table).select('state').where('state', '!=', 'cancelled').execute(),
    ).toEqual([]);
  }
});
