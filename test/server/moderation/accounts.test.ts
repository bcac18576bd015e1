import { expect, test } from 'vitest';
import { transact } from '../../../server/core/services.ts';
import { findErrands, takeStep } from '../../../server/errands/errands.ts';
import { beginRetelling, retellSome } from '../../../server/moderation/retelling.ts';
import { runErrands } from '../../../server/upkeep/errands.ts';
import { outcomes, recording, sending, TICKS, walk } from '../../support/api-player.ts';
import { createHosted } from '../../support/hosted.ts';
import { expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a renamed player is signed out, told the new name, and known by it everywhere', async () => {
    const { world, ann, bob, act, attempt } = await createHosted(dialect);
    const settled = await ann.challenge('Bob');
    await bob.attempt(settled.id, TICKS.low);
    const live = await bob.challenge('Ann');
    await bob.act('player.block', { username: 'Ann' });
    await ann.sync();
    await act('rename', { username: ' @ann ', newName: 'Nan' });

    expect(await bob.view(settled.id)).toMatchObject({ from: 'Nan', winner: 'Nan' });
    expect(await bob.view(live.id)).toMatchObject({ to: 'Nan', state: 'open' });
    expect((await bob.profile()).blocked).toEqual(['Nan']);
    expect((await bob.call('GET', '/leaderboards/classic')).body.entries).toContainEqual(
      expect.objectContaining({ username: 'Nan' }),
    );
    expectError(await bob.call('GET', '/players/Ann'), 404, 'not_found');

    expectError(await ann.call('GET', '/me/export'), 401, 'unauthenticated');
    const signIn = async (password: string) =>
      (await world.call('POST', '/auth/login', { username: 'ann', password })).body.error;
    expect(await signIn(PASSWORD)).toMatchObject({ code: 'bad_credentials', params: { name: 'Nan' } });
    expect(await signIn('a wrong guess')).toMatchObject({ reason: 'wrong_password' });

    const nan = await world.signIn('Nan');
    nan.mirror.cursor = ann.mirror.cursor;
    const { changes } = await nan.sync();
    expect(nan.id).toBe(ann.id);
    expect(changes.challenges.map(({ from, to }) => `${from} ${to}`).sort()).toEqual(['Bob Nan', 'Nan Bob']);
    expect(changes.notifications).toMatchObject([{ kind: 'host_renamed' }]);

    expectError(
      await world.call('POST', '/auth/register', { username: 'ANN', password: PASSWORD }),
      409,
      'username_taken',
    );
    for (const newName of ['Ann', 'nan']) {
      expectError(await attempt('rename', { username: 'Bob', newName }), 409, 'username_taken');
    }
    expectError(await attempt('rename', { username: 'Bob', newName: 'Bob' }), 400, 'invalid_request');
    expectError(await attempt('rename', { username: 'Bob', newName: 'B\u001b[2J' }), 400, 'invalid_request');
    await act('rename', { username: 'Bob', newName: 'BOB' });
    expect((await world.signIn('bob')).username).toBe('BOB');
  });

  test('disabling calls off live challenges and hides the name, and enabling shows it again', async () => {
    const { world, ann, bob, act } = await createHosted(dialect);
    const settled = await ann.challenge('Bob');
    await bob.attempt(settled.id, TICKS.low);
    const [offered, accepted] = [await ann.challenge('Bob'), await bob.challenge('Ann')];
    await ann.act('challenge.accept', { challengeId: accepted.id });
    const invitation = await ann.challenge(null);
    // News of one instant has no order.
    world.wait(1);
    await act('disable', { username: 'Ann' });

    for (const { id } of [offered, accepted]) {
      expect(await bob.view(id)).toMatchObject({ state: 'cancelled', cancelReason: 'host' });
      expect((await bob.newsOf(id)).at(-1)).toBe('cancelled');
    }
    expect(await bob.act('challenge.accept', { challengeId: offered.id })).toBe('challenge_closed');
    expect(JSON.stringify([...bob.mirror.challenges.values()])).not.toContain('Ann');
    expect((await bob.call('GET', `/runs/${settled.runId}`)).body.username).toBe('[deleted]');
    expect((await bob.profile()).points).toBe(-settled.stake);

    await act('enable', { username: 'ann' });
    expect(await bob.view(settled.id)).toMatchObject({ from: 'Ann', winner: 'Ann' });
    expect((await bob.call('GET', '/leaderboards/classic')).body.entries).toContainEqual(
      expect.objectContaining({ username: 'Ann' }),
    );
    expect(await (await world.signIn('Ann')).view(invitation.id)).toMatchObject({ state: 'cancelled' });
  });

  test('a long history is retold in steps that outlive their process, and adds no more each time', async () => {
    const { world, ann, bob, act } = await createHosted(dialect);
    const runs = Array.from({ length: 40 }, () => walk());
    await ann.sync(...runs.map(recording));
    await ann.sync(...runs.map((run) => sending(run.id, 'Bob')));

    await transact(world.services, async (write) => {
      await write.trx.updateTable('players').set({ status: 'disabled' }).where('id', '=', ann.id).execute();
      await beginRetelling(write, ann.id);
    });
    await takeStep(world.services, { kind: 'retell', player_id: ann.id, subject_id: ann.id }, retellSome);
    const states = async () => (
      await bob.sync(),
      new Set([...bob.mirror.challenges.values()].map(({ state }) => state))
    );
    expect(await states()).toEqual(new Set(['open', 'cancelled']));
    await runErrands(world.services);
    expect(await states()).toEqual(new Set(['cancelled']));
    expect(await findErrands(world.db)).toEqual([]);

    const feedLength = async () =>
      (await world.db.selectFrom('changes').select('version').where('player_id', '=', ann.id).execute())
        .length;
    const lengths = [await feedLength()];
    for (const action of ['enable', 'disable']) {
      await act(action, { username: 'Ann' });
      lengths.push(await feedLength());
    }
    expect(lengths[2] - lengths[1]).toBe(lengths[1] - lengths[0]);
  });

  test('a reset code lets its player in once, and never reaches the log', async () => {
    const { world, act, attempt, read } = await createHosted(dialect);
    const { code } = await act('reset-code', { username: 'Ann' });
    const recover = (username: string, recoveryCode: string) =>
      world.call('POST', '/auth/recover', { username, recoveryCode, newPassword: 'battery staple' });
    expect((await recover('Ann', code)).body.user.username).toBe('Ann');
    expectError(await recover('Ann', code), 401, 'bad_credentials');
    expect(JSON.stringify([await read('log'), world.logged])).not.toContain(code);

    const { code: unused } = await act('reset-code', { username: 'Bob' });
    await act('disable', { username: 'Bob' });
    expectError(await attempt('reset-code', { username: 'Bob' }), 400, 'invalid_request');
    await act('enable', { username: 'Bob' });
    expectError(await recover('Bob', unused), 401, 'bad_credentials');
  });

  test('a recovery code that was saved under an old name still works', async () => {
    const { world, ann, act } = await createHosted(dialect);
    const { recoveryCode } = (await ann.call('POST', '/auth/recovery-code', { password: PASSWORD })).body;
    await act('rename', { username: 'Ann', newName: 'Nan' });
    const recovering = { username: 'Ann', recoveryCode, newPassword: 'battery staple' };
    expect((await world.call('POST', '/auth/recover', recovering)).body.user.username).toBe('Nan');
  });

  test('a cleared display name is gone from its profile and from search, and its player is told', async () => {
    const { ann, bob, act, attempt } = await createHosted(dialect);
    expect(
      outcomes(await ann.sync({ id: walk().id, type: 'profile.update', displayName: 'Rude Words' })),
    ).toEqual(['applied']);
    await act('clear-display-name', { username: 'Ann' });
    const { profile, notifications } = (await ann.sync()).changes;
    expect(profile.displayName).toBeUndefined();
    expect(notifications).toMatchObject([{ kind: 'host_name_cleared' }]);
    expect((await bob.call('GET', '/players?q=rude')).body.players).toEqual([]);
    expectError(await attempt('clear-display-name', { username: 'Ann' }), 400, 'invalid_request');
  });
});
