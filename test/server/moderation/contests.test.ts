// What the host's actions do to duels and leagues.
import { expect, test } from 'vitest';
import { recording } from '../../support/api-player.ts';
import { attemptAt, beat, duelOf, openDuel, playDuel } from '../../support/duels.ts';
import { createHosted } from '../../support/hosted.ts';
import { foundLeague, trustingReplay } from '../../support/leagues.ts';
import { randomId } from '../../support/runs.ts';
import { expectError, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a voided duel gives its rating back once, and its news no longer names a winner', async () => {
    const { ann, bob, act, attempt, read } = await createHosted(dialect);
    const id = await beat(ann, bob);
    const { ratingChange } = await duelOf(bob, id);
    expect((await read('players/Bob')).results).toMatchObject([
      { kind: 'duel', id, opponent: 'Ann', outcome: 'lost', change: ratingChange },
    ]);
    expect((await act('void', { id })).message).toBe('Voided the duel.');
    expectError(await attempt('void', { id }), 400, 'invalid_request');
    for (const player of [ann, bob]) {
      expect(await duelOf(player, id)).toMatchObject({ state: 'cancelled', cancelReason: 'voided' });
      expect((await player.profile()).rating).toBe(1500);
      const kinds = [...player.mirror.notifications.values()].map(({ kind }) => kind);
      expect(kinds.filter((kind) => /settled|cancelled/.test(kind))).toEqual(['duel_cancelled']);
    }
  });

  test("removing a duel's run voids its win, leaves its loss, and calls off a live one for good", async () => {
    const { ann, bob, act } = await createHosted(dialect);
    const [won, lost, live] = [await beat(ann, bob), await beat(bob, ann), await openDuel(ann, 'Bob')];
    await playDuel(ann, live);
    for (const id of [won, lost, live]) await act('remove-run', { id: (await duelOf(ann, id)).attemptId });
    await bob.sync();
    expect([won, lost, live].map((id) => bob.mirror.duels.get(id)!.cancelReason)).toEqual([
      'voided',
      undefined,
      'host',
    ]);
    const again = attemptAt(live, (await duelOf(ann, live)).attemptId);
    expect((await ann.sync(recording(again))).results).toMatchObject([{ error: { reason: 'run_removed' } }]);
  });

  test('renaming and disabling reach duels and leagues, and enabling brings the player back', async () => {
    const { ann, bob, act } = await createHosted(dialect, { replay: trustingReplay });
    const [settled, live] = [await beat(ann, bob), await openDuel(ann, 'Bob')];
    const [inAnns, inBobs] = (await foundLeague([ann, bob])).members;
    await inAnns.play(0, 900);
    await inBobs.play(0, 500);

    await act('rename', { username: 'Ann', newName: 'Nan' });
    expect(await duelOf(bob, settled)).toMatchObject({ from: 'Nan', winner: 'Nan' });
    expect(await duelOf(bob, live)).toMatchObject({ from: 'Nan', state: 'open' });
    expect(await inBobs.results(0)).toEqual(['Nan 900 2', 'Bob 500 1']);

    await act('disable', { username: 'Nan' });
    expect(await duelOf(bob, live)).toMatchObject({ state: 'cancelled', cancelReason: 'host' });
    expect(await inBobs.league()).toMatchObject({ owner: 'Bob', members: ['Bob'] });
    const { duels, leagues, rounds } = bob.mirror;
    expect(JSON.stringify([...duels.values(), ...leagues.values(), ...rounds.values()])).not.toMatch(
      /Nan|Ann/,
    );

    await act('enable', { username: 'Nan' });
    expect(await inBobs.table()).toEqual(['1 Nan 2', '2 Bob 1']);
  });

  test('a league can be renamed, and a removed run leaves its round and its table', async () => {
    const { ann, bob, act, attempt } = await createHosted(dialect, { replay: trustingReplay });
    const { leagueId: id, members } = await foundLeague([ann, bob]);
    await members[0].play(0, 900);
    await members[1].play(0, 500);
    await act('remove-run', { id: members[0].held(0).attemptId });
    expect(await members[1].results(0)).toEqual(['Bob 500 2']);
    expect(await members[0].play(0, 9000)).toMatchObject({ error: { reason: 'run_removed' } });

    await act('rename-league', { id, name: ' 夜市 ' });
    expect((await members[1].league()).name).toBe('夜市');
    expectError(await attempt('rename-league', { id, name: 'a\u001bb' }), 400, 'invalid_request');
    expectError(await attempt('rename-league', { id: randomId(), name: 'Club' }), 404, 'not_found');
  });
});
