// A long history costs nothing: the screens read by index, and the tallies follow each change.
import { beforeAll, expect, test, vi } from 'vitest';
import { OBJECT_KINDS } from '../../../shared/protocol/kinds.ts';
import type { Challenge } from '../../../shared/protocol/objects.ts';
import {
  challengesOfRun,
  findInvitation,
  listChallenges,
  listSettled,
} from '../../../sw/store/challenges.ts';
import { enterAccount } from '../../../sw/store/login.ts';
import { listNotifications, listUnreadIds } from '../../../sw/store/notifications.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { createDevice } from '../../support/device.ts';

const COUNT = 300;
const minute = (index: number) => new Date(Date.UTC(2027, 0, 1, 0, index)).toISOString();

/** Ada sends the even ones and wins them. She loses the odd ones, to a player whose name is a trap. */
const history = Array.from({ length: COUNT }, (_, index): Challenge => {
  const [from, to] = index % 2 ? ['__proto__', 'Ada'] : ['Ada', 'Bob'];
  const times = { createdAt: minute(index), deadline: minute(2 * COUNT), closedAt: minute(COUNT + index) };
  const terms = { runId: randomId(), rules: 'classic/1', maze: 'main', stake: 10, code: `CODE${index}` };
  return { id: randomId(), from, to, ...terms, ...times, state: 'settled', winner: from };
});
const news = history.map(({ id, closedAt }) => ({
  id: randomId(),
  kind: 'settled',
  challengeId: id,
  createdAt: closedAt,
  read: false,
}));

let changes = { challenges: history, notifications: news };
let cursor = 0;
const ada = createDevice(async () => {
  const profile = {
    username: 'Ada',
    points: 0,
    challengesSent: 0,
    challengesWon: 0,
    rating: 1500,
    provisional: true,
    ratedDuels: 0,
    blocked: [],
  };
  const page = { results: [], cursor: String(++cursor), more: false, reset: false };
  return Response.json({
    ...page,
    changes: { profile, ...Object.fromEntries(OBJECT_KINDS.map((kind) => [kind, []])), ...changes },
  });
});

beforeAll(async () => {
  await enterAccount(ada.store, { id: randomId(), username: 'Ada' });
  await ada.sync();
});

const idsOf = (objects: { id: string }[]) => objects.map(({ id }) => id);

test('each list is one page, in order, and one challenge is found by its run or code', async () => {
  const [a, b, c, d] = history.slice(-4);
  expect(idsOf(await listChallenges(ada.store, 'sent', 2))).toEqual([c.id, a.id]);
  expect(idsOf(await listChallenges(ada.store, 'received', 2))).toEqual([d.id, b.id]);
  expect(idsOf(await listSettled(ada.store, 2))).toEqual([c.id, d.id]);
  expect(await listNotifications(ada.store, 2)).toMatchObject([{ challenge: d }, { challenge: c }]);
  expect(await challengesOfRun(ada.store, a.runId)).toMatchObject([a]);
  expect(await findInvitation(ada.store, a.code!)).toMatchObject(a);
  expect(await listUnreadIds(ada.store, d.id)).toEqual([news.at(-1)!.id]);
});

test('a change is counted once, and neither it nor the screens read the history', async () => {
  changes = { challenges: history.slice(0, 2), notifications: [{ ...news[0], read: true }, news[1]] };
  const readers = [IDBObjectStore.prototype, IDBIndex.prototype].flatMap((source) =>
    (['getAll', 'getAllKeys'] as const).map((method) => vi.spyOn(source, method)),
  );
  const steps = vi.spyOn(IDBCursor.prototype, 'continue');
  await ada.sync();
  const { unread, rivalries } = await ada.view();
  await listChallenges(ada.store, 'sent', 20);
  await listNotifications(ada.store, 20);

  expect(unread).toBe(COUNT - 1);
  expect([...rivalries.values()]).toMatchObject([
    { opponent: 'Bob', wins: COUNT / 2, losses: 0, balance: 5 * COUNT },
    { opponent: '__proto__', wins: 0, losses: COUNT / 2, balance: -5 * COUNT },
  ]);
  const fetched = readers.flatMap(({ mock }) => mock.results.flatMap(({ value }) => value.result));
  expect(fetched.length + steps.mock.calls.length).toBeLessThan(50);
  vi.restoreAllMocks();
});
