import { expect, test } from 'vitest';
import type { SyncReply } from '../../../shared/protocol/sync.ts';
import { callApi, registerAt, signInAt } from '../../support/remote-player.ts';
import { playRun } from '../../support/runs.ts';
import { runServerCommand } from '../../support/server.ts';
import { newStorage, serveForTest } from '../../support/serving.ts';

test('an installation moves to PostgreSQL, and its devices notice nothing', async () => {
  const postgres = await newStorage('postgres');
  const server = await serveForTest();
  const [ann, bob] = [await registerAt(server.url, 'Ann'), await registerAt(server.url, 'Bob')];
  await bob.lose(await ann.challenge(bob));
  const open = await ann.challenge(bob);
  await bob.loseDuel(await ann.duel(bob));
  const sealed = await ann.duel(bob);
  expect((await bob.call('POST', `/league-invites/${await ann.foundLeague()}/join`)).status).toBe(200);
  for (let batch = 0; batch < 5; batch++) {
    await ann.sync(Array.from({ length: 50 }, () => ({ type: 'run.record', run: playRun({ maxTicks: 1 }) })));
  }
  const pushKey = async () => (await callApi(server.url, 'GET', '/push-key')).json();
  const inAnyOrder = ({ changes, ...reply }: SyncReply) => ({
    ...reply,
    ...changes,
    runs: new Set(changes.runs),
  });
  const everything = async () => [
    inAnyOrder(await ann.sync()),
    inAnyOrder(await bob.sync()),
    await pushKey(),
  ];
  const before = await everything();
  const move = () => runServerCommand(['move-to-postgres', '--data', server.data, ...postgres]);

  expect(await move()).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop it') });
  // The host tries the new database first, which leaves other push keys in it.
  await server.restart(postgres);
  expect(await move()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Copying runs: 257 of 257'),
  });
  await server.restart(postgres);

  expect(await everything()).toEqual(before);
  await (await signInAt(server.url, 'Bob')).lose(open);
  await bob.loseDuel(sealed);
  expect((await ann.state()).profile).toMatchObject({ rating: 1720, ratedDuels: 2 });
  expect((await runServerCommand(['check', ...postgres])).stdout).toContain('259 runs replayed');
  expect(await move()).toMatchObject({ code: 1, stderr: expect.stringContaining('already has players') });
});
