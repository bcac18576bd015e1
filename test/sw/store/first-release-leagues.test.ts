import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { request } from '../../../sw/store/api.ts';
import { listLeagues } from '../../../sw/store/leagues.ts';
import { findRoundOn } from '../../../sw/store/rounds.ts';
import { recording, walk } from '../../support/api-player.ts';
import { createDevice } from '../../support/device.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { createLeagueWorld, FIRST_DATE } from '../../support/leagues.ts';
import { PASSWORD } from '../../support/world.ts';

test("the first release's worker goes on working for a member of a league, who finds it all after updating", async () => {
  const { world, leagueId, ann, bob, passDays } = await createLeagueWorld('sqlite');
  const phone = createDevice(world.fetch);
  await request(phone.store, 'POST /auth/login', { body: { username: 'Ann', password: PASSWORD } });
  const askWorker = startFirstReleaseWorker({ name: phone.store.name, fetch: phone.direct });
  await askWorker({ type: 'sync' });

  await ann.play(0, 200);
  await bob.play(0, 100);
  await passDays(9);
  const challenge = await bob.challenge('Ann');
  await askWorker({
    type: 'save',
    owner: ann.id,
    mutation: recording(walk({ id: (await ann.view(challenge.id)).attemptId })),
  });
  await askWorker({ type: 'sync' });
  expect(await bob.view(challenge.id)).toMatchObject({ state: 'settled' });

  const database = await openDB(phone.store.name);
  const held = await Promise.all(['outbox', 'runs', 'challenges'].map((name) => database.count(name)));
  expect([database.version, ...held]).toEqual([1, 0, 2, 1]);
  database.close();

  await phone.sync();
  expect(await listLeagues(phone.store)).toMatchObject([{ id: leagueId, lastSeason: { champion: 'Ann' } }]);
  expect((await findRoundOn(phone.store, leagueId, FIRST_DATE))!.results).toHaveLength(2);
});
