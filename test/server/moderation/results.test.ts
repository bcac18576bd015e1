import { expect, test } from 'vitest';
import { findDamage } from '../../../server/backups/audit.ts';
import { outcomes, recording, sending, TICKS, walk } from '../../support/api-player.ts';
import { createHosted } from '../../support/hosted.ts';
import { randomId } from '../../support/runs.ts';
import { expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a voided challenge gets one opposite entry, and claims no winner on any device', async () => {
    const { world, ann, bob, act, attempt } = await createHosted(dialect);
    const { id, stake } = await ann.challenge('Bob');
    expectError(await attempt('void', { id }), 400, 'invalid_request');
    await bob.attempt(id, TICKS.high);
    const ledger = () => world.db.selectFrom('ledger').selectAll().orderBy('created_at').execute();
    const [entry] = await ledger();
    world.wait(1000);

    const replies = await Promise.all(
      [id, `https://game.test/challenges/${id.toUpperCase()}`].map((each) => attempt('void', { id: each })),
    );
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 400]);
    expect(await ledger()).toEqual([
      entry,
      { ...entry, winner_id: ann.id, loser_id: bob.id, created_at: entry.created_at + 1000 },
    ]);
    for (const player of [ann, bob]) {
      const challenge = await player.view(id);
      expect(challenge).toMatchObject({ state: 'cancelled', cancelReason: 'voided' });
      expect(challenge).not.toHaveProperty('winner');
      expect((await player.newsOf(id)).filter((kind) => kind !== 'received')).toEqual(['cancelled']);
      expect(await player.profile()).toMatchObject({ points: 0, challengesWon: 0 });
    }
    expect((await bob.call('GET', '/me/export')).body.ledger).toMatchObject([
      { points: stake },
      { points: -stake },
    ]);
    expectError(await attempt('void', { id: randomId() }), 404, 'not_found');

    await act('enable', { username: 'Ann' });
    await world.db.deleteFrom('ledger').where('winner_id', '=', ann.id).execute();
    expect(await findDamage(world.services.database)).toContain(`Challenge ${id} and the ledger disagree.`);
  });

  test('points that a deleted account took can be given back, and it stays erased', async () => {
    const { world, ann, bob, act } = await createHosted(dialect);
    const { id } = await ann.challenge('Bob');
    await bob.attempt(id, TICKS.low);
    await ann.call('DELETE', '/me', { password: PASSWORD });
    await act('void', { id });
    await act('rename', { username: 'Bob', newName: 'Rob' });
    expect((await (await world.signIn('Rob')).profile()).points).toBe(0);
    expect(
      await world.db.selectFrom('changes').selectAll().where('player_id', '=', ann.id).execute(),
    ).toEqual([]);
  });

  test('a removed run leaves its board to the next best, and cannot be sent again', async () => {
    const { ann, bob, act, attempt } = await createHosted(dialect);
    const [honest, cheat] = [walk({ ticks: TICKS.low }), walk({ ticks: TICKS.high })];
    await ann.sync(recording(honest), recording(cheat));
    await act('remove-run', { id: cheat.id });

    expect((await bob.call('GET', '/leaderboards/classic')).body.entries).toMatchObject([
      { runId: honest.id },
    ]);
    expectError(await bob.call('GET', `/runs/${cheat.id}`), 404, 'not_found');
    const reply = await ann.sync(recording(cheat), sending(cheat.id, 'Bob'));
    expect(reply.results).toMatchObject([{ error: { reason: 'run_removed' } }, { status: 'rejected' }]);
    expect(reply.changes).toMatchObject({
      runs: [],
      notifications: [{ kind: 'host_run_removed', runId: cheat.id }],
    });
    expect(outcomes(await bob.sync(recording(cheat)))).toEqual(['not_allowed']);
    expectError(await attempt('remove-run', { id: cheat.id }), 400, 'invalid_request');
    expectError(await attempt('remove-run', { id: randomId() }), 404, 'not_found');
  });

  test('what a removed run won is voided, what it lost stands, and what it has live is called off', async () => {
    const { world, ann, bob, admin, act } = await createHosted(dialect);
    const cat = await world.register('Cat');
    const staked = await bob.challenge('Ann', walk({ ticks: TICKS.low }));
    await ann.attempt(staked.id, TICKS.usual);
    const runId = (await ann.view(staked.id)).attemptRunId!;
    const [won, lost, ...live] = ['Bob', 'Cat', 'Host', ...Array(35).fill(null)].map((to) =>
      sending(runId, to),
    );
    await ann.sync(won, lost, ...live);
    await bob.attempt(won.challengeId, TICKS.low);
    await cat.attempt(lost.challengeId, TICKS.high);
    await act('remove-run', { id: runId });

    await ann.sync();
    const endOf = (id: string) => ann.mirror.challenges.get(id)!.cancelReason ?? 'stands';
    expect([staked.id, won.challengeId, lost.challengeId].map(endOf)).toEqual(['voided', 'voided', 'stands']);
    expect(new Set(live.map(({ challengeId }) => endOf(challengeId)))).toEqual(new Set(['host']));
    const points = await Promise.all(
      [ann, bob, cat, admin].map(async (each) => (await each.profile()).points),
    );
    expect(points).toEqual([-walk().score, 0, walk().score, 0]);
  });
});
