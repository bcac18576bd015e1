import { describe, expect, test, vi } from 'vitest';
import { fetchCopy, getCopy, MAX_COPIES } from '../../../sw/store/copies.ts';
import { saveMutation } from '../../../sw/store/outbox.ts';
import { listProgress, saveProgress } from '../../../sw/store/progress.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { getRun, listRuns, recheckRun } from '../../../sw/store/runs.ts';
import { GUEST } from '../../../sw/store/schema.ts';
import { readView } from '../../../sw/store/view.ts';
import { type Fetch, fakeRun, openStore } from '../../support/device.ts';

const record = (store, run, playedAt?: string) =>
  saveMutation(store, GUEST, { id: randomId(), type: 'run.record', run, playedAt });

describe('own runs', () => {
  test('come newest first, up to a limit', async () => {
    const store = openStore();
    for (const day of [3, 1, 2, 2])
      await record(store, fakeRun({ score: day }), `2026-01-0${day}T00:00:00.000Z`);
    expect((await listRuns(store, GUEST, 3)).map(({ run }) => run.score)).toEqual([3, 2, 2]);
  });

  test('give a best for each mode, and the Daily dates in order', async () => {
    const store = openStore();
    const best = fakeRun({ score: 900 });
    await record(store, best);
    await record(store, fakeRun({ score: 900 }));
    await record(store, fakeRun({ score: 5000, relaxed: true }));
    await record(store, fakeRun({ rules: 'hunter/1', maze: 'gen/1/21x21/0000abcd', score: 50 }));
    for (const day of [3, 1, 3, 2])
      await record(store, fakeRun({ maze: `daily/1/2026-01-0${day}`, score: day }));
    expect(await readView(store)).toMatchObject({
      bests: { classic: { score: 900, runId: best.id }, hunter: { score: 50 }, daily: { score: 3 } },
      dailyDates: ['2026-01-01', '2026-01-02', '2026-01-03'],
    });
  });

  test('a relaxed run is no best, but counts for its stage and its Daily', async () => {
    const store = openStore();
    const stage = fakeRun({ rules: 'tour/1', maze: 'stage/1/1', score: 700, relaxed: true });
    for (const run of [
      stage,
      fakeRun({ score: 100 }),
      fakeRun({ score: 900, relaxed: true }),
      fakeRun({ maze: 'daily/1/2026-01-01', score: 900, relaxed: true }),
    ])
      await record(store, run);
    const { bests, stageBests, dailyDates } = await readView(store);
    expect(bests).toEqual({ classic: { score: 100, runId: expect.any(String) } });
    expect(stageBests).toEqual({ 'stage/1/1': { score: 700, runId: stage.id, relaxed: true } });
    expect(dailyDates).toEqual(['2026-01-01']);
  });
});

describe('progress', () => {
  test('never goes back to a shorter run', async () => {
    const store = openStore();
    const longer = { run: fakeRun({ ticks: 600 }), context: { challengeId: randomId() } };
    await saveProgress(store, GUEST, { ...longer, run: { ...longer.run, ticks: 300 } });
    await saveProgress(store, GUEST, longer);
    await saveProgress(store, GUEST, { ...longer, run: { ...longer.run, ticks: 599 } });
    expect(await listProgress(store, GUEST)).toEqual([longer]);
    expect(await listProgress(store, 'somebody else')).toEqual([]);
  });

  test('goes when the run ends, and a late save does not bring it back', async () => {
    const store = openStore();
    const [ended, other] = [fakeRun(), fakeRun()].map((run) => ({ run, context: {} }));
    await saveProgress(store, GUEST, ended);
    await saveProgress(store, GUEST, other);
    await record(store, ended.run);
    await saveProgress(store, GUEST, ended);
    expect(await listProgress(store, GUEST)).toEqual([other]);
  });
});

describe('copies', () => {
  test("somebody else's run is fetched once", async () => {
    const run = fakeRun();
    const fetch = vi.fn<Fetch>(async () => Response.json(run));
    const store = openStore(randomId(), fetch);
    expect([await getRun(store, GUEST, run.id), await getRun(store, GUEST, run.id)]).toEqual([run, run]);
    expect(fetch).toHaveBeenCalledOnce();
  });

  test('a kept run loses the name of a player who has gone, and keeps it while the server is away', async () => {
    const run = { ...fakeRun(), username: 'Bob' };
    const gone = Response.json({ error: { code: 'not_found', message: 'No.' } }, { status: 404 });
    const replies = [Response.json(run), new Response('', { status: 502 }), gone];
    const store = openStore(randomId(), async () => replies.shift()!);
    await getRun(store, GUEST, run.id);
    expect(await recheckRun(store, GUEST, run.id)).toEqual(run);
    expect(await recheckRun(store, GUEST, run.id)).toEqual({ ...run, username: '[deleted]' });
  });

  test("a portal's page does not replace the last copy", async () => {
    const replies = [Response.json({ entries: [] }), new Response('<h1>Hotel</h1>')];
    const store = openStore(randomId(), async () => replies.shift()!);
    await fetchCopy(store, GUEST, 'GET /leaderboards/:board', { board: 'points' });
    await expect(
      fetchCopy(store, GUEST, 'GET /leaderboards/:board', { board: 'points' }),
    ).rejects.toMatchObject({
      code: 'intercepted',
    });
    expect(await getCopy(store, GUEST, 'GET /leaderboards/:board', { board: 'points' })).toMatchObject({
      value: { entries: [] },
    });
  });

  test('the oldest makes way past the limit', async () => {
    const store = openStore(randomId(), async () => Response.json({}));
    for (let i = 0; i <= MAX_COPIES; i++)
      await fetchCopy(store, GUEST, 'GET /runs/:id', { id: `${1000 + i}` });
    expect(await getCopy(store, GUEST, 'GET /runs/:id', { id: '1000' })).toBeUndefined();
    expect(await getCopy(store, GUEST, 'GET /runs/:id', { id: '1001' })).toBeDefined();
  });
});
