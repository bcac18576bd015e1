import { expect, test } from 'vitest';
import { ENGLISH_ALONE } from '../../../server/base/voices.ts';
import { composePayload } from '../../../server/push/payload.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { PUSH_KINDS } from '../../../shared/protocol/push.ts';
import type { ApiPlayer } from '../../support/api-player.ts';
import { beat, duelOf, openDuel, playDuel, RUSH_TICKS } from '../../support/duels.ts';
import { createFriends } from '../../support/world.ts';

async function withPushes() {
  const friends = await createFriends('sqlite');
  const { world } = friends;
  /** What the player would be sent about a duel, if all its news were still waiting to go out. */
  async function pushOf({ id }: ApiPlayer, duelId: string) {
    const notices = world.announced
      .flatMap(({ notifications }) => notifications)
      .filter((each) => each.playerId === id && each.subjectId === duelId)
      .filter(({ kind }) => PUSH_KINDS.some((pushed) => pushed === kind));
    const payload = await composePayload(world.db, id, notices.slice(-1), ENGLISH_ALONE.get('en')!);
    if (payload) expect(payload.url).toBe(`/duels/${duelId}`);
    return payload && `${payload.title} / ${payload.body}`;
  }
  return { ...friends, pushOf };
}

test('a push tells of a duel until it is answered, and then of its result', async () => {
  const { ann, bob, pushOf } = await withPushes();
  const duelId = await openDuel(ann, 'Bob');
  const { score } = await playDuel(ann, duelId);
  expect(await pushOf(bob, duelId)).toBe('Ann wants a duel / A fresh maze, one attempt each, for rating.');
  await bob.act('duel.accept', { duelId });
  expect(await pushOf(bob, duelId)).toBeUndefined();

  await playDuel(bob, duelId, RUSH_TICKS.nothing);
  expect([await pushOf(ann, duelId), await pushOf(bob, duelId)]).toEqual([
    `You won your duel with Bob / You scored ${score} against 0. Your rating is 1,662.`,
    `You lost your duel with Ann / You scored 0 against ${score}. Your rating is 1,338.`,
  ]);
  const unrated = await beat(ann, bob, { rated: false });
  const { fromScore } = await duelOf(ann, unrated);
  expect(await pushOf(bob, unrated)).toBe(`You lost your duel with Ann / You scored 0 against ${fromScore}.`);
});

test('a reminder says what is left to do, and a forfeit says whose it was', async () => {
  const { world, ann, bob, pushOf } = await withPushes();
  const [open, link, duelId] = [
    await openDuel(ann, 'Bob'),
    await openDuel(ann, null),
    await openDuel(ann, 'Bob'),
  ];
  await playDuel(bob, duelId);
  await playDuel(ann, link);
  world.wait(6 * DAY_MS);
  await world.fireDeadlines();
  expect([await pushOf(bob, open), await pushOf(ann, link), await pushOf(ann, duelId)]).toEqual([
    'Time is running out on your duel with Ann / Accept it soon, or it expires.',
    "Time is running out on your duel's link / Nobody has claimed it. It expires soon.",
    'Time is running out on your duel with Bob / Play your attempt soon, or you may lose by forfeit.',
  ]);
  world.wait(DAY_MS);
  await world.fireDeadlines();
  expect([await pushOf(bob, open), await pushOf(ann, duelId), await pushOf(bob, duelId)]).toEqual([
    undefined,
    'You lost your duel with Bob / You forfeited. Your rating is 1,338.',
    'You won your duel with Ann / Your opponent forfeited. Your rating is 1,662.',
  ]);
});
