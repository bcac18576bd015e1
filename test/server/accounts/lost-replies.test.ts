import { expect, test } from 'vitest';
import { disableAccount } from '../../../server/moderation/accounts.ts';
import { randomId } from '../../support/runs.ts';
import { createFriends, createWorld, onBothDatabases, PASSWORD } from '../../support/world.ts';
import { outcomeOf } from '../../support/getting-in.ts';

onBothDatabases((dialect) => {
  test('a registration that is repeated under its id signs in, and nobody else gains by it', async () => {
    const world = await createWorld(dialect);
    const first = { username: 'Ann', password: PASSWORD, requestId: randomId() };
    const register = (fields = {}) => world.call('POST', '/auth/register', { ...first, ...fields });
    const [lost, overlapping] = await Promise.all([register(), register()]);
    const repeat = await register({ username: 'ann' });
    expect([lost, overlapping, repeat]).toMatchObject(Array(3).fill({ status: 201, body: lost.body }));
    const cookie = repeat.headers.get('set-cookie')!.split(';')[0];
    expect((await world.call('GET', '/auth/session', undefined, { cookie })).body.user).toEqual(
      lost.body.user,
    );

    expect(outcomeOf(await register({ password: 'something else' }))).toBe('already_registered');
    expect(outcomeOf(await register({ requestId: randomId() }))).toBe('name_taken');
    expect(outcomeOf(await register({ requestId: undefined }))).toBe('name_taken');
  });

  test('a change of password that is repeated under its id succeeds, or says what the first did', async () => {
    const { world, ann } = await createFriends(dialect);
    const first = { password: PASSWORD, newPassword: 'battery staple', requestId: randomId() };
    const change = async (fields = {}) =>
      outcomeOf(await ann.call('POST', '/auth/password', { ...first, ...fields }));
    expect(await change({ password: 'mistyped' })).toBe('wrong_password');
    expect([...(await Promise.all([change(), change()])), await change()]).toEqual([204, 204, 204]);

    expect(await change({ newPassword: 'something else' })).toBe('already_changed');
    expect(await change({ requestId: randomId() })).toBe('wrong_password');
    expect(await change({ requestId: undefined })).toBe('wrong_password');
    await world.signIn('Ann', 'battery staple');
  });

  test('only a deleted account is called deleted', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const cat = await world.register('Cat');
    await ann.call('DELETE', '/me', { password: PASSWORD });
    await disableAccount(world.services, 'Bob');

    const answers = [ann.id, bob.id, cat.id, randomId(), '%00'].map((id) =>
      world.call('GET', `/accounts/${id}`),
    );
    expect((await Promise.all(answers)).map(({ body }) => body.deleted)).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    const signIn = await world.call('POST', '/auth/login', { username: 'Ann', password: PASSWORD });
    expect(signIn.body.error).toMatchObject({ code: 'bad_credentials', reason: 'account_deleted' });
  });
});
