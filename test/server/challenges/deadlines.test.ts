import { expect, test } from 'vitest';
import { renewDeadlines } from '../../../server/upkeep/deadlines.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { recording, sending, TICKS, walk } from '../../support/api-player.ts';
import {
  createFriends,
  createWorld,
  onBothDatabases,
  sharedLocation,
  type World,
} from '../../support/world.ts';

async function letPass(world: World, ms: number) {
  world.wait(ms);
  await world.fireDeadlines();
}

onBothDatabases((dialect) => {
  test('with nobody visiting: one reminder, then one forfeit, and both players are told', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { id, stake } = await ann.challenge('Bob');
    await bob.act('challenge.accept', { challengeId: id });

    await letPass(world, 27 * DAY_MS - 1);
    expect(await bob.newsOf(id)).toEqual(['received']);
    await letPass(world, 1);
    expect(await bob.newsOf(id)).toEqual(['received', 'reminder']);
    await letPass(world, 3 * DAY_MS - 1);
    expect((await ann.view(id)).state).toBe('accepted');
    await letPass(world, 1);
    await letPass(world, 40 * DAY_MS);

    expect(await ann.view(id)).toMatchObject({ state: 'settled', settledBy: 'forfeit', winner: 'Ann' });
    expect(await ann.view(id)).not.toHaveProperty('attemptScore');
    expect([await ann.newsOf(id), await bob.newsOf(id)]).toEqual([
      ['accepted', 'settled'],
      ['received', 'reminder', 'settled'],
    ]);
    expect([(await ann.profile()).points, (await bob.profile()).points]).toEqual([stake, -stake]);
  });

  test('an unanswered challenge or invitation expires, and moves no points', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const [sent, invitation] = [await ann.challenge('Bob'), await ann.challenge(null)];
    await letPass(world, 29 * DAY_MS);
    await letPass(world, DAY_MS);

    expect([await ann.newsOf(sent.id), await bob.newsOf(sent.id)]).toEqual([
      ['expired'],
      ['received', 'reminder', 'expired'],
    ]);
    expect(await ann.newsOf(invitation.id)).toEqual(['reminder', 'expired']);
    expect([(await ann.view(sent.id)).state, (await ann.profile()).points]).toEqual(['expired', 0]);
  });

  test('a server that was down across a whole deadline reminds once and forfeits once', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { id } = await ann.challenge('Bob');
    await bob.act('challenge.accept', { challengeId: id });
    await letPass(world, 45 * DAY_MS);
    expect(await bob.newsOf(id)).toEqual(['received', 'reminder', 'settled']);
  });

  test('the clock decides, even before the timer has fired', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const [open, accepted] = [await ann.challenge('Bob'), await ann.challenge('Bob')];
    await bob.act('challenge.accept', { challengeId: accepted.id });
    world.wait(30 * DAY_MS);

    expect(await bob.act('challenge.accept', { challengeId: open.id })).toBe('challenge_closed');
    expect(await bob.attempt(accepted.id, TICKS.high)).toMatchObject({
      status: 'applied',
      notice: 'challenge_closed',
    });
    expect((await ann.view(open.id)).state).toBe('expired');
    expect(await ann.view(accepted.id)).toMatchObject({ settledBy: 'forfeit', winner: 'Ann' });
    await world.fireDeadlines();
    expect((await ann.profile()).points).toBe(accepted.stake);
  });

  test('each of many deadlines fires once, however many processes watch them', async () => {
    const location = await sharedLocation(dialect);
    const { world, ann, bob } = await createFriends(dialect, { location });
    const worlds = [world, await createWorld(dialect, { location })];
    const run = walk();
    await ann.sync(recording(run));
    for (let batch = 0; batch < 2; batch++)
      await ann.sync(...Array.from({ length: 30 }, () => sending(run.id, null)));
    const { id, stake } = await ann.challenge('Bob');
    await bob.act('challenge.accept', { challengeId: id });

    for (const days of [28, 2]) await Promise.all(worlds.map((each) => letPass(each, days * DAY_MS)));
    const kinds = worlds.flatMap(({ announced }) =>
      announced.flatMap((news) => news.notifications.map(({ kind }) => kind)),
    );
    const count = (kind: string) => kinds.filter((each) => each === kind).length;
    expect([count('reminder'), count('expired'), count('settled')]).toEqual([61, 60, 2]);
    expect((await ann.profile()).points).toBe(stake);
  });

  test('after a restore, live challenges get 30 fresh days, and devices hear of it', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const [live, declined] = [await ann.challenge('Bob'), await ann.challenge('Bob')];
    await bob.act('challenge.decline', { challengeId: declined.id });
    world.wait(59 * DAY_MS);

    await renewDeadlines(world.services);
    await world.fireDeadlines();
    expect(await bob.view(live.id)).toMatchObject({ state: 'open', deadline: '2030-03-31T12:00:00.000Z' });
    expect((await bob.view(declined.id)).deadline).toBe(declined.deadline);
  });
});
