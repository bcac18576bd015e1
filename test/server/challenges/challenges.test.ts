import { expect, test } from 'vitest';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { mutation, outcomes, recording, sending, TICKS, walk } from '../../support/api-player.ts';
import { randomId } from '../../support/runs.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a challenge is sent, accepted, played and settled', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const run = walk();
    const sent = await ann.challenge(' bOB ', run);
    const { id, stake } = sent;
    expect(sent).toEqual({
      id,
      from: 'Ann',
      to: 'Bob',
      runId: run.id,
      rules: 'classic/1',
      maze: 'main',
      stake: run.score,
      state: 'open',
      createdAt: '2030-01-01T12:00:00.000Z',
      deadline: '2030-01-31T12:00:00.000Z',
    });
    const { attemptId, ...received } = await bob.view(id);
    expect(received).toEqual(sent);

    world.wait(DAY_MS);
    await bob.act('challenge.accept', { challengeId: id });
    world.wait(DAY_MS);
    expect(await bob.act('challenge.accept', { challengeId: id })).toBe('applied');
    const accepted = { ...sent, state: 'accepted', deadline: '2030-02-01T12:00:00.000Z' };
    expect(await ann.view(id)).toEqual(accepted);

    const attempt = walk({ id: attemptId, ticks: TICKS.high });
    const { changes } = await bob.sync(recording(attempt));
    const settled = {
      ...accepted,
      state: 'settled',
      winner: 'Bob',
      settledBy: 'attempt',
      attemptScore: attempt.score,
      attemptRunId: attemptId,
      closedAt: '2030-01-03T12:00:00.000Z',
    };
    expect(changes.challenges).toEqual([{ ...settled, attemptId }]);
    expect(await ann.view(id)).toEqual(settled);
    expect(changes.profile).toMatchObject({ points: stake, challengesSent: 0, challengesWon: 1 });
    expect(await ann.profile()).toMatchObject({ points: -stake, challengesSent: 1, challengesWon: 0 });
    expect([await ann.newsOf(id), await bob.newsOf(id)]).toEqual([
      ['accepted', 'settled'],
      ['received', 'settled'],
    ]);
  });

  test('an attempt settles an open challenge too, and a tie wins it', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const winners = [];
    for (const ticks of [TICKS.nothing, TICKS.low, TICKS.usual, TICKS.high]) {
      const { id } = await ann.challenge('Bob');
      await bob.attempt(id, ticks);
      winners.push((await ann.view(id)).winner);
    }
    expect(winners).toEqual(['Ann', 'Ann', 'Bob', 'Bob']);
    expect(await ann.profile()).toMatchObject({ points: 0, challengesSent: 4, challengesWon: 2 });
    await world.expectBalancedLedger();
  });

  test('there is one attempt, even from two devices at once', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { id, stake } = await ann.challenge('Bob');
    const tablet = await world.signIn('Bob');
    const results = await Promise.all([bob.attempt(id, TICKS.usual), tablet.attempt(id, TICKS.high)]);
    expect(results.map(({ status }) => status).sort()).toEqual(['applied', 'rejected']);
    expect(await bob.attempt(id, TICKS.low)).toMatchObject({ error: { code: 'id_taken' } });
    expect((await bob.profile()).points).toBe(stake);
  });

  test("an attempt's id stays unused when another player or another maze tries it", async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { id } = await ann.challenge('Bob');
    const { attemptId } = await bob.view(id);
    const misuses = [
      await ann.sync(recording(walk({ id: attemptId }))),
      await (await world.register('Cat')).sync(recording(walk({ id: attemptId }))),
      await bob.sync(recording(walk({ id: attemptId, maze: 'daily/1/2030-01-01' }))),
      await bob.sync(
        recording(walk({ id: attemptId, rules: 'hunter/1', maze: 'gen/1/21x31/0123abcd', ticks: 1 })),
      ),
    ];
    expect(misuses.flatMap(outcomes)).toEqual(Array(4).fill('attempt_mismatch'));
    await bob.attempt(id, TICKS.high);
    expect((await ann.view(id)).winner).toBe('Bob');
  });

  test('each reason not to send has its own code', async () => {
    const { ann, bob } = await createFriends(dialect);
    const [sent, bobs, empty] = [
      await ann.challenge('Bob'),
      await bob.challenge(null),
      walk({ ticks: TICKS.nothing }),
    ];
    await ann.sync(recording(empty));
    const cases = [
      [sending(randomId(), 'Bob'), 'unknown_run'],
      [sending(bobs.runId, 'Bob'), 'unknown_run'],
      [sending(sent.runId, 'Nobody'), 'unknown_player'],
      [sending(sent.runId, 'ANN'), 'self_challenge'],
      [sending(empty.id, 'Bob'), 'zero_stake'],
      [sending(empty.id, null), 'zero_stake'],
      [sending(sent.runId, 'bob'), 'already_sent'],
      [sending(sent.runId, null, bobs.id), 'id_taken'],
    ];
    const reply = await ann.sync(...cases.map(([send]) => send));
    expect(outcomes(reply)).toEqual(cases.map(([, code]) => code));
    expect(reply.changes.profile.challengesSent).toBe(1);
  });

  test('markup and control characters in an opponent are refused, and not echoed', async () => {
    const { ann } = await createFriends(dialect);
    const { runId } = await ann.challenge(null);
    const reply = await ann.sync(
      ...['<b>x</b>', 'Bob\u202e', '\u001b[2JBob', 'Bob\0', ''].map((to) => sending(runId, to)),
    );
    const error = {
      code: 'unknown_player',
      message: 'No player has that name. A username is 3 to 20 letters, digits or underscores.',
    };
    expect(reply.results).toMatchObject(Array(5).fill({ error }));
  });

  test('only the receiver answers, a sent challenge cannot be taken back, and accepting is final', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { id: challengeId } = await ann.challenge('Bob');
    const actions = ['accept', 'decline', 'cancel'];
    const tryAll = () => actions.map((action) => mutation(`challenge.${action}`, { challengeId }));
    expect(outcomes(await (await world.register('Cat')).sync(...tryAll()))).toEqual(
      Array(3).fill('unknown_challenge'),
    );
    expect(outcomes(await ann.sync(...tryAll()))).toEqual(Array(3).fill('not_allowed'));
    expect(outcomes(await bob.sync(...tryAll()))).toEqual(['applied', 'not_allowed', 'not_allowed']);
    expect(await bob.act('challenge.accept', { challengeId: randomId() })).toBe('unknown_challenge');
  });

  test('an attempt at a declined challenge is kept as an ordinary run', async () => {
    const { ann, bob } = await createFriends(dialect);
    const { id } = await ann.challenge('Bob');
    await bob.act('challenge.decline', { challengeId: id });
    expect(await bob.act('challenge.accept', { challengeId: id })).toBe('challenge_closed');
    expect(await bob.attempt(id, TICKS.high)).toMatchObject({
      status: 'applied',
      notice: 'challenge_closed',
    });

    expect([bob.mirror.runs.size, (await bob.profile()).points]).toEqual([1, 0]);
    expect([(await ann.view(id)).state, await ann.newsOf(id)]).toEqual(['declined', ['declined']]);
  });

  test('a ring of players who all settle at once leaves the ledger whole', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const players = [ann, bob, await world.register('Cat'), await world.register('Dan')];
    const pairs = players.flatMap((from) => players.filter((to) => to !== from).map((to) => ({ from, to })));
    const duel = async ({ from, to }: (typeof pairs)[number], index: number) => {
      const { id } = await from.challenge(to.username);
      return to.attempt(id, index % 3 ? TICKS.low : TICKS.high);
    };
    const results = await Promise.all([...pairs, ...pairs].map(duel));

    expect(results).toMatchObject(Array(24).fill({ status: 'applied' }));
    expect(await world.db.selectFrom('ledger').selectAll().execute()).toHaveLength(24);
    await world.expectBalancedLedger();
  });
});
