import { expect, test } from 'vitest';
import { mutation } from '../../support/api-player.ts';
import { createFriends, createWorld, expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a display name is tidied, reaches everybody, and can be taken away', async () => {
    const { world, ann } = await createFriends(dialect);
    const laptop = await world.signIn('Ann');
    const lookUp = async () =>
      (await world.call('GET', '/display-names?of=bob,aNN,nobody,%00,')).body.players;
    const named = { username: 'Ann', displayName: '<b>آن</b> 🏮' };

    expect(await ann.act('profile.update', { displayName: ' <b>آن</b>  🏮\r\n' })).toBe('applied');
    await ann.act('profile.update', { challengesFrom: 'known' });
    await ann.act('profile.update', {});
    expect(await laptop.profile()).toMatchObject(named);
    expect((await world.call('GET', '/players/Ann')).body).toMatchObject(named);
    expect((await ann.call('GET', '/me/export')).body.profile).toMatchObject(named);
    expect(await lookUp()).toEqual([named]);

    await ann.act('profile.update', { displayName: null });
    expect(await laptop.profile()).not.toHaveProperty('displayName');
    expect(await lookUp()).toEqual([]);
  });

  test('a bad name is refused with its reason, and blocks nothing behind it', async () => {
    const { ann } = await createFriends(dialect);
    const names = ['', 'x'.repeat(31), 'a\u202eb', 'a\0b', 7, '🇧🇷'.repeat(30), 'ﷺ'.repeat(30)];
    const { results } = await ann.sync(
      ...names.map((displayName) => mutation('profile.update', { displayName })),
    );
    expect(results.map((result) => ('error' in result ? result.error.reason : result.status))).toEqual([
      'name_blank',
      'name_too_long',
      'name_has_controls',
      'name_has_controls',
      'field_type',
      'applied',
      'applied',
    ]);
  });

  test('deleting the account erases it', async () => {
    const { world, ann } = await createFriends(dialect);
    await ann.act('profile.update', { displayName: 'Lanterna' });
    await ann.call('DELETE', '/me', { password: PASSWORD });
    expect(JSON.stringify(await world.db.selectFrom('players').selectAll().execute())).not.toMatch(
      /lanterna/i,
    );
  });

  test('a search by name forgives case, spaces and accents, and finds display names', async () => {
    const world = await createWorld(dialect);
    const players = {
      ann_lee: null,
      AnnLee2: 'Ann Lee',
      zed: 'Ánn-Lée',
      taro: '山田 たろう',
      nik: 'ΝΙΚΟΣ Π',
    };
    for (const [username, displayName] of Object.entries(players)) {
      await (await world.register(username)).act('profile.update', { displayName });
    }
    const search = async (name: string) => {
      const { body } = await world.call('GET', `/players?name=${encodeURIComponent(name)}`);
      return body.players.map(({ username }) => username);
    };
    expect(await search('  aNN  lee\r\n')).toEqual(['ann_lee', 'AnnLee2', 'zed']);
    for (const typed of ['山田た', '@TARO', 'ｔａｒ', 'https://game.test/players/taro'])
      expect(await search(typed)).toEqual(['taro']);
    expect(await search('νίκος')).toEqual(['nik']);
    for (const typed of ['', ' ', '%', '_', '\0', '\u202e', 'a'.repeat(5000)])
      expect(await search(typed)).toEqual([]);
    expect((await world.call('GET', '/players?q=ann')).body.players).toEqual([
      { username: 'ann_lee' },
      { username: 'AnnLee2', displayName: 'Ann Lee' },
    ]);
  });
});

test('one request asks about a hundred names at most', async () => {
  const world = await createWorld('sqlite');
  const lookUp = (count: number) => world.call('GET', `/display-names?of=${Array(count).fill('ann').join()}`);
  expect((await lookUp(100)).status).toBe(200);
  expectError(await lookUp(101), 400, 'invalid_request');
});
