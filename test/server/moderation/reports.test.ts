import { expect, test } from 'vitest';
import { sweepExpired } from '../../../server/upkeep/housekeeping.ts';
import { type ApiPlayer, mutation, recording, walk } from '../../support/api-player.ts';
import { openDuel, playDuel } from '../../support/duels.ts';
import { createHosted } from '../../support/hosted.ts';
import { foundLeague, trustingReplay } from '../../support/leagues.ts';
import { randomId } from '../../support/runs.ts';
import { expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

const report = ({ call }: Pick<ApiPlayer, 'call'>, kind: string, subject: string, reason = 'offensive') =>
  call('POST', '/reports', { kind, subject, reason });

onBothDatabases((dialect) => {
  test('reports about one thing wait together, until the host acts on it or dismisses them', async () => {
    const { world, ann, bob, admin, act, attempt, read } = await createHosted(dialect);
    const run = walk();
    await ann.sync(recording(run), mutation('profile.update', { displayName: 'Rude' }));
    const { leagueId } = await foundLeague([ann, bob]);
    for (const [player, kind, subject, reason] of [
      [bob, 'name', ' ANN ', 'spam'],
      [bob, 'name', 'Ann', 'offensive'],
      [admin, 'name', 'ann', 'impersonation'],
      [bob, 'league', leagueId, 'offensive'],
      [bob, 'run', run.id.toUpperCase(), 'cheating'],
      [ann, 'name', 'Bob', 'spam'],
    ] as const) {
      expect((await report(player, kind, subject, reason)).status).toBe(204);
      world.wait(1);
    }
    expect(await read('reports')).toMatchObject({
      total: 4,
      cases: [
        {
          kind: 'name',
          username: 'Ann',
          name: 'Rude',
          count: 2,
          reports: [{ reporter: 'Bob', reason: 'offensive' }, { reporter: 'Host' }],
        },
        { kind: 'league', id: leagueId, username: 'Ann', name: 'Lunch club' },
        { kind: 'run', username: 'Ann', run: { id: run.id, score: run.score } },
        { kind: 'name', id: bob.id },
      ],
    });

    await act('clear-display-name', { username: 'Ann' });
    await act('rename-league', { id: leagueId, name: 'Club' });
    await act('remove-run', { id: run.id });
    await act('dismiss', { kind: 'name', id: bob.id });
    expect(await read('reports')).toEqual({ cases: [], total: 0 });
    expectError(await attempt('dismiss', { kind: 'name', id: bob.id }), 404, 'not_found');
  });

  test("neither a report nor an admin's page tells of a sealed run or of another's league", async () => {
    const { ann, bob, admin, read } = await createHosted(dialect, { replay: trustingReplay });
    const sealed = await playDuel(ann, await openDuel(ann, 'Host'));
    const { leagueId, members } = await foundLeague([ann, bob]);
    for (const [kind, id] of [
      ['run', sealed.id],
      ['league', leagueId],
    ]) {
      const [real, madeUp] = [await report(admin, kind, id), await report(admin, kind, randomId())];
      expectError(real, 404, 'not_found');
      expect(real.body).toEqual(madeUp.body);
    }
    for (const member of members) await member.play(0, 777);
    expect((await report(bob, 'run', members[0].held(0).attemptId, 'cheating')).status).toBe(204);

    expect(await read('reports')).toEqual({ cases: [], total: 0 });
    expect(await read('players/Ann')).toMatchObject({ runs: [], results: [] });
    expectError(await admin.call('GET', `/runs/${sealed.id}`), 404, 'not_found');
  });

  test("an export has the player's reports and what was done to them, and deleting erases both", async () => {
    const { world, ann, bob, act, read } = await createHosted(dialect);
    await ann.sync(mutation('profile.update', { displayName: 'Rude' }));
    await act('clear-display-name', { username: 'Ann' });
    await report(ann, 'name', 'Bob');
    await report(bob, 'name', 'Ann');
    await report(bob, 'run', (await ann.challenge(null)).runId);
    await sweepExpired(world.services);
    expect((await read('reports')).total).toBe(3);
    const { body } = await ann.call('GET', '/me/export');
    expect(body.reports).toMatchObject([{ kind: 'name', subject: 'Bob', reason: 'offensive' }]);
    expect(body.hostActions).toMatchObject([{ action: 'clear-display-name', detail: 'Rude' }]);

    await ann.call('DELETE', '/me', { password: PASSWORD });
    await sweepExpired(world.services);
    expect(await world.db.selectFrom('reports').selectAll().execute()).toEqual([]);
    expect((await read('log')).entries[0]).toMatchObject({ action: 'clear-display-name', detail: null });
  });
});

test('a report needs a login and a preset reason, and a player has twenty an hour', async () => {
  const { world, ann, bob } = await createHosted('sqlite');
  expectError(await report(world, 'name', 'Bob'), 401, 'unauthenticated');
  expectError(await report(ann, 'name', 'Bob', 'I do not like him'), 400, 'invalid_request');
  for (let index = 0; index < 20; index++)
    expectError(await report(ann, 'league', `\0${index}`), 404, 'not_found');
  expectError(await report(ann, 'name', 'Bob'), 429, 'rate_limited');
  expect((await report(bob, 'name', 'Ann')).status).toBe(204);
  world.wait(3_600_000);
  expect((await report(ann, 'name', 'Bob')).status).toBe(204);
});
