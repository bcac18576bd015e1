import { expect, test } from 'vitest';
import { adoptStrayRuns } from '../../../sw/store/accounts.ts';
import { enterAccount } from '../../../sw/store/login.ts';
import { saveMutation } from '../../../sw/store/outbox.ts';
import { listProgress, saveProgress } from '../../../sw/store/progress.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { GUEST } from '../../../sw/store/schema.ts';
import { fakeRun, openStore } from '../../support/device.ts';

test('a game counts as left once another has begun, until it is played again', async () => {
  const store = openStore();
  const [first, second] = [fakeRun(), fakeRun()].map((run) => ({ run, context: {} }));
  const left = async () =>
    (await listProgress(store, GUEST)).filter(({ isLeft }) => isLeft).map(({ run }) => run.id);
  await saveProgress(store, GUEST, first);
  await saveProgress(store, GUEST, second);
  expect(await left()).toEqual([first.run.id]);

  await saveProgress(store, GUEST, { ...second, isLeft: true });
  await saveProgress(store, GUEST, first);
  expect(await left()).toEqual([second.run.id]);
});

test("progress follows a guest's game into the account that another tab moved it to", async () => {
  const store = openStore();
  const account = { id: randomId(), username: 'Ada' };
  const run = fakeRun({ ticks: 300 });
  await saveProgress(store, GUEST, { run, context: {} });
  await enterAccount(store, account);
  await adoptStrayRuns(store, account);

  const further = { run: { ...run, ticks: 600 }, context: {} };
  expect(await saveProgress(store, GUEST, further)).toBe(account.id);
  expect(await listProgress(store, account.id)).toEqual([further]);
  expect(await listProgress(store, GUEST)).toEqual([]);
});

test("the list leaves out an account's stale copy of a game that the guest finished", async () => {
  const store = openStore();
  const run = fakeRun({ ticks: 600 });
  await saveProgress(store, 'ada', { run: { ...run, ticks: 300 }, context: {} });
  await saveMutation(store, GUEST, { id: randomId(), type: 'run.record', run });
  expect(await listProgress(store, 'ada')).toEqual([]);
});
