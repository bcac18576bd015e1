import { expect, test } from 'vitest';
import {
  listHostInvitations,
  makeHostInvitation,
  revokeHostInvitation,
} from '../../../server/admission/host-invitations.ts';
import { transact } from '../../../server/core/services.ts';
import { disableAccount } from '../../../server/moderation/accounts.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { MAX_MEMBERS } from '../../../shared/leagues/limits.ts';
import { duelOf, openDuel } from '../../support/duels.ts';
import { outcomeOf, register, signedInBy } from '../../support/getting-in.ts';
import { foundLeague } from '../../support/leagues.ts';
import { randomId } from '../../support/runs.ts';
import { createFriends, expectError, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  async function byInvitation() {
    const { world, ann, bob } = await createFriends(dialect);
    const { services } = world;
    services.options.registration = 'invite';
    let count = 0;
    return {
      world,
      ann,
      bob,
      enter: async (code?: string) => outcomeOf(await register(world, `guest${count++}`, { code })),
      hostCode: async (uses: number) =>
        (await transact(services, (write) => makeHostInvitation(write, { uses, lifetimeMs: DAY_MS }))).code,
    };
  }

  test("a challenge's or a duel's link makes one account, which can then claim it", async () => {
    const { world, ann, enter } = await byInvitation();
    const links = {
      invites: (await ann.challenge(null)).code,
      'duel-invites': (await duelOf(ann, await openDuel(ann, null))).code,
    };
    for (const [path, code] of Object.entries(links)) {
      expectError(await register(world, 'Ann', { code }), 409, 'username_taken');
      const newcomer = signedInBy(
        world,
        await register(world, `n${code}`, { code: ` ${code!.toLowerCase()}\r\n` }),
      );
      expect(await enter(code)).toBe('no_such_code');
      expect((await newcomer.call('POST', `/${path}/${code}/claim`)).status).toBe(200);
    }
  });

  test("a league's link makes as many accounts as a league has seats", async () => {
    const { world, ann, enter } = await byInvitation();
    const { code } = await foundLeague([ann]);
    expect([await enter(code), await enter(`Join us: https://game.test/l/${code}.`)]).toEqual([201, 201]);
    await world.db
      .updateTable('admissions')
      .set({ accounts: MAX_MEMBERS - 1 })
      .execute();
    expect([await enter(code), await enter(code)]).toEqual([201, 'no_such_code']);
  });

  test('no link that a disabled player knows lets them register again', async () => {
    const { world, ann, bob, enter } = await byInvitation();
    const [joined, left, other] = [
      await foundLeague([ann, bob]),
      await foundLeague([ann, bob]),
      await foundLeague([ann]),
    ];
    expect(await bob.act('league.leave', { leagueId: left.leagueId })).toBe('applied');
    const known = [
      joined.code,
      left.code,
      (await foundLeague([bob, ann])).code,
      (await bob.challenge(null)).code,
      (await duelOf(bob, await openDuel(bob, null))).code,
    ];
    await disableAccount(world.services, 'Bob');
    for (const code of known) expect(await enter(code)).toBe('no_such_code');

    await ann.sync();
    expect([await enter(ann.mirror.leagues.get(joined.leagueId)!.code), await enter(other.code)]).toEqual([
      201, 201,
    ]);
  });

  test("a crowd gets just the uses that the host's code has, and those left over lock nobody out", async () => {
    const { world, enter, hostCode } = await byInvitation();
    const code = await hostCode(3);
    const crowd = await Promise.all(Array.from({ length: 8 }, () => enter(code)));
    expect(crowd.map(String).sort()).toEqual([...Array(3).fill('201'), ...Array(5).fill('no_such_code')]);
    expect(await listHostInvitations(world.db, world.services.now())).toMatchObject([
      { code, uses: 3, usesLeft: 0 },
    ]);
    for (let tries = 0; tries < 10; tries++) await enter(code);
    expect(await enter(`https://game.test/register?code=${await hostCode(1)}`)).toBe(201);
  });

  test('a registration whose reply was lost succeeds again, though its code is used up', async () => {
    const { world, hostCode } = await byInvitation();
    const fields = { code: await hostCode(1), requestId: randomId() };
    const tries = await Promise.all([register(world, 'Cat', fields), register(world, 'Cat', fields)]);
    tries.push(await register(world, 'Cat', fields));
    expect(tries).toMatchObject(Array(3).fill({ status: 201, body: tries[0].body }));
    expect(outcomeOf(await register(world, 'Dan', fields))).toBe('no_such_code');
  });

  test('codes that are wrong, claimed, withdrawn or expired get one answer, which tells nothing of names', async () => {
    const { world, ann, bob, hostCode } = await byInvitation();
    const expired = [
      await hostCode(5),
      (await ann.challenge(null)).code,
      (await duelOf(ann, await openDuel(ann, null))).code,
    ];
    world.wait(31 * DAY_MS);
    const [claimed, cancelled, revoked] = [
      await ann.challenge(null),
      await ann.challenge(null),
      await hostCode(5),
    ];
    await bob.call('POST', `/invites/${claimed.code}/claim`);
    await ann.act('challenge.cancel', { challengeId: cancelled.id });
    expect(
      await transact(world.services, (write) => revokeHostInvitation(write, revoked.toLowerCase())),
    ).toBe(true);

    const wrong = await register(world, 'Cat', { code: 'AAAAAAAAAA' });
    expectError(wrong, 403, 'registration_closed');
    for (const code of [...expired, claimed.code, cancelled.code, revoked, '<b>\0']) {
      expect((await register(world, 'Ann', { code })).body).toEqual(wrong.body);
    }
    expect((await register(world, 'Ann')).body.error).toMatchObject({
      code: 'registration_closed',
      reason: 'invitation_needed',
    });
  });

  test('guesses are throttled, and signing in is not', async () => {
    const { world, enter, hostCode } = await byInvitation();
    const guesses = await Promise.all(Array.from({ length: 11 }, () => enter('AAAAAAAAAA')));
    expect(guesses.map(String).sort()).toEqual([...Array(10).fill('no_such_code'), 'too_many_codes']);
    const code = await hostCode(1);
    expect(await enter(code)).toBe('too_many_codes');
    await world.signIn('Ann');
    world.wait(60_000);
    expect(await enter(code)).toBe(201);
  });

  test('a closed server takes no code, and an open one neither needs nor spends any', async () => {
    const { world, enter, hostCode } = await byInvitation();
    const code = await hostCode(1);
    const outcomes = [];
    for (const registration of ['closed', 'open', 'invite'] as const) {
      world.services.options.registration = registration;
      outcomes.push([await enter(code), await enter('nonsense')]);
    }
    expect(outcomes).toEqual([
      ['registration_closed', 'registration_closed'],
      [201, 201],
      [201, 'no_such_code'],
    ]);
  });
});
