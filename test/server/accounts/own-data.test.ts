import { expect, test } from 'vitest';
import { outcomes, recording, sending, TICKS, walk } from '../../support/api-player.ts';
import { createFriends, expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test("an export holds all of a player's data, and no secret", async () => {
    const { ann, bob } = await createFriends(dialect);
    const won = await ann.challenge('Bob');
    await bob.attempt(won.id, TICKS.low);
    await ann.sync(...Array.from({ length: 45 }, () => recording(walk())));

    const { body, headers } = await ann.call('GET', '/me/export');
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect(body).toMatchObject({
      user: { id: ann.id, username: 'Ann' },
      profile: await ann.profile(),
      challenges: [...ann.mirror.challenges.values()],
      notifications: [...ann.mirror.notifications.values()],
      ledger: [{ challengeId: won.id, points: won.stake }],
    });
    expect(new Set(body.runs)).toEqual(new Set(ann.mirror.runs.values()));
    expect(body.runs).toHaveLength(46);
    expect(JSON.stringify(body)).not.toContain('scrypt');
  });

  test('deleting an account closes its challenges with reasons, and keeps the ledger whole', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const won = await ann.challenge('Bob');
    await bob.attempt(won.id, TICKS.low);
    const [sent, sentAndAccepted] = [await ann.challenge('Bob'), await ann.challenge('Bob')];
    const [received, accepted] = [await bob.challenge('Ann'), await bob.challenge('Ann')];
    const invitation = await ann.challenge(null);
    await bob.act('challenge.accept', { challengeId: sentAndAccepted.id });
    await ann.act('challenge.accept', { challengeId: accepted.id });

    expectError(await ann.call('DELETE', '/me', { password: 'not my password' }), 401, 'bad_credentials');
    expect((await ann.call('DELETE', '/me', { password: PASSWORD })).status).toBe(204);

    const cancelled = { state: 'cancelled', cancelReason: 'account_deleted' };
    expect(await bob.view(won.id)).toMatchObject({
      from: '[deleted]',
      winner: '[deleted]',
      state: 'settled',
    });
    expect(await bob.view(sent.id)).toMatchObject({ from: '[deleted]', ...cancelled });
    expect(await bob.view(sentAndAccepted.id)).toMatchObject(cancelled);
    expect(await bob.view(received.id)).toMatchObject({ to: '[deleted]', ...cancelled });
    expect(await bob.view(accepted.id)).toMatchObject({
      state: 'settled',
      settledBy: 'forfeit',
      winner: 'Bob',
    });
    expect(await bob.newsOf(received.id)).toEqual(['cancelled']);
    expectError(await bob.call('POST', `/invites/${invitation.code}/claim`), 404, 'not_found');

    expect(await bob.attempt(sentAndAccepted.id, TICKS.high)).toMatchObject({ notice: 'challenge_closed' });
    expect((await bob.profile()).points).toBe(accepted.stake - won.stake);
    await world.expectBalancedLedger();
  });

  test('a deleted account leaves no runs and no way in, and nobody inherits its name', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { runId } = await ann.challenge('Bob');
    const queued = await bob.challenge(null);
    await bob.act('player.block', { username: 'Ann' });
    await ann.call('DELETE', '/me', { password: PASSWORD });

    const reply = await bob.sync(sending(queued.runId, 'Ann'));
    expect(reply.results[0]).toMatchObject({
      error: { code: 'unknown_player', message: 'Ann no longer plays here.' },
    });
    expect(reply.changes.profile.blocked).toEqual([]);
    for (const path of [`/runs/${runId}`, '/players/Ann'])
      expectError(await bob.call('GET', path), 404, 'not_found');
    expectError(await ann.call('GET', '/me/export'), 401, 'unauthenticated');
    const credentials = { username: 'ann', password: PASSWORD };
    expectError(await world.call('POST', '/auth/login', credentials), 401, 'bad_credentials');
    expectError(await world.call('POST', '/auth/register', credentials), 409, 'username_taken');

    for (const table of ['logins', 'runs', 'bests', 'notifications', 'changes', 'receipts'] as const) {
      expect(await world.db.selectFrom(table).selectAll().where('player_id', '=', ann.id).execute()).toEqual(
        [],
      );
    }
  });

  test('nothing slips in while an account is being deleted', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const play = (to: string) => {
      const runs = Array.from({ length: 20 }, () => walk());
      return runs.flatMap((run) => [recording(run), sending(run.id, to)]);
    };
    const [bobs] = await Promise.all([
      bob.sync(...play('Ann')),
      ann.call('POST', '/sync', { userId: ann.id, mutations: play('Bob') }),
      ann.call('DELETE', '/me', { password: PASSWORD }),
    ]);

    expect(outcomes(bobs)).not.toContain('internal_error');
    expect(await world.db.selectFrom('runs').select('id').where('player_id', '=', ann.id).execute()).toEqual(
      [],
    );
    expect(
      await world.db.selectFrom('challenges').select('id').where('state', '=', 'open').execute(),
    ).toEqual([]);
  });
});
