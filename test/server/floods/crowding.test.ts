import { expect, test } from 'vitest';
import { outcomes, recording, sending, walk } from '../../support/api-player.ts';
import { pileUp } from '../../support/floods.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('one player may have 50 challenges open to another, even when they race, and an answer makes room', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await pileUp(world.services, ann, bob, 48);
    const runs = Array.from({ length: 4 }, () => walk());
    await ann.sync(...runs.map(recording));
    const replies = await Promise.all(runs.map(({ id }) => ann.sync(sending(id, 'Bob'))));
    expect(replies.flatMap(outcomes).sort()).toEqual(['applied', 'applied', 'not_allowed', 'not_allowed']);
    expect(replies.flatMap(({ results }) => results)).toContainEqual(
      expect.objectContaining({
        error: expect.objectContaining({ reason: 'send_full_pair', params: { max: 50 } }),
      }),
    );

    await (await world.register('Cat')).challenge('Bob');
    await bob.challenge('Ann');
    const { code } = await ann.challenge(null);
    expect(await bob.call('POST', `/invites/${code}/claim`)).toMatchObject({
      status: 403,
      body: { error: { code: 'forbidden', reason: 'claim_full_pair' } },
    });

    const [challengeId] = bob.mirror.challenges.keys();
    await bob.act('challenge.accept', { challengeId });
    expect((await bob.call('POST', `/invites/${code}/claim`)).status).toBe(200);
  });

  test('one player may be sent 500 by all together', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await pileUp(world.services, await world.register('Cat'), bob, 499);
    await ann.challenge('Bob');
    const run = walk();
    expect((await ann.sync(recording(run), sending(run.id, 'Bob'))).results[1]).toMatchObject({
      status: 'rejected',
      error: { code: 'not_allowed', reason: 'send_full_receiver', params: { max: 500 } },
    });
  });

  test('without rate limits there is neither limit', async () => {
    const { world, ann, bob } = await createFriends(dialect, { options: { rateLimit: false } });
    await pileUp(world.services, ann, bob, 500);
    expect(await ann.challenge('Bob')).toMatchObject({ state: 'open' });
  });
});
