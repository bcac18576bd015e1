import { expect, test } from 'vitest';
import { type ApiPlayer, recording, sending, walk } from '../../support/api-player.ts';
import { duelOf, openDuel, opening } from '../../support/duels.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

/** What stands in the way of the sender. The profile and each way in must agree on it. */
async function obstacle(sender: ApiPlayer, to: string) {
  const shown = (await sender.call('GET', `/players/${to}`)).body.obstacle;
  const run = walk();
  const { results } = await sender.sync(recording(run), sending(run.id, to), opening(to));
  const reasons = shown === 'blocked' ? [shown, 'duel_blocked'] : [shown, shown];
  expect(results.slice(1)).toMatchObject(
    reasons.map((reason) => (reason ? { error: { code: 'blocked', reason } } : { status: 'applied' })),
  );
  return shown;
}

onBothDatabases((dialect) => {
  test('the choice follows the account, and is shown to nobody else', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    expect(await ann.act('profile.update', { challengesFrom: 'friends' })).toBe('invalid_mutation');
    await ann.act('profile.update', { challengesFrom: 'nobody' });
    expect((await (await world.signIn('Ann')).profile()).challengesFrom).toBe('nobody');
    expect((await ann.call('GET', '/me/export')).body.profile.challengesFrom).toBe('nobody');
    expect((await bob.call('GET', '/players/Ann')).body).not.toHaveProperty('challengesFrom');
  });

  test('"nobody" refuses even an old opponent, and leaves open challenges and sending as they were', async () => {
    const { ann, bob } = await createFriends(dialect);
    const [played, open] = [await bob.challenge('Ann'), await bob.challenge('Ann')];
    await ann.act('challenge.accept', { challengeId: played.id });
    await ann.act('profile.update', { challengesFrom: 'nobody' });
    expect(await obstacle(bob, 'Ann')).toBe('takes_none');
    expect((await ann.view(open.id)).state).toBe('open');
    expect(await obstacle(ann, 'Bob')).toBeUndefined();
    await ann.act('profile.update', { challengesFrom: 'anyone' });
    expect(await obstacle(bob, 'Ann')).toBeUndefined();
  });

  test('"known" takes those with whom a challenge was accepted, in either role', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const cat = await world.register('Cat');
    const [declined, fromBob] = [await bob.challenge('Ann'), await bob.challenge('Ann')];
    const toCat = await ann.challenge('Cat');
    await ann.act('challenge.decline', { challengeId: declined.id });
    await ann.act('profile.update', { challengesFrom: 'known' });
    for (const sender of [bob, cat]) expect(await obstacle(sender, 'Ann')).toBe('takes_known_only');

    await ann.act('challenge.accept', { challengeId: fromBob.id });
    await cat.act('challenge.accept', { challengeId: toCat.id });
    for (const sender of [bob, cat]) expect(await obstacle(sender, 'Ann')).toBeUndefined();
    expect((await world.call('GET', '/players/Ann')).body.obstacle).toBe('takes_known_only');

    await ann.act('player.block', { username: 'Bob' });
    expect(await obstacle(bob, 'Ann')).toBe('blocked');
  });

  test('"known" takes an opponent from the moment a duel is accepted', async () => {
    const { ann, bob } = await createFriends(dialect);
    await ann.act('profile.update', { challengesFrom: 'known' });
    const duelId = await openDuel(ann, 'Bob');
    expect(await obstacle(bob, 'Ann')).toBe('takes_known_only');
    await bob.act('duel.accept', { duelId });
    expect(await obstacle(bob, 'Ann')).toBeUndefined();
  });

  test("a link needs no leave, since claiming it is the receiver's own act", async () => {
    const { ann, bob } = await createFriends(dialect);
    for (const player of [ann, bob]) await player.act('profile.update', { challengesFrom: 'nobody' });
    const { code } = await bob.challenge(null);
    expect((await ann.call('POST', `/invites/${code}/claim`)).body.challenge.to).toBe('Ann');
    const duel = await duelOf(bob, await openDuel(bob, null));
    expect((await ann.call('POST', `/duel-invites/${duel.code}/claim`)).body.duel.to).toBe('Ann');
  });
});
