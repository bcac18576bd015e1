import { expect, test } from 'vitest';
import { outcomes, mutation } from '../../support/api-player.ts';
import { createLeagueWorld } from '../../support/leagues.ts';
import { createWalk, whereShown } from '../../support/route-walk.ts';
import { randomId } from '../../support/runs.ts';

const SCORE = 987_654;
const NAME = 'Secret society';
const UNLIMITED = { options: { rateLimit: false } };

test('nothing that happens in a league changes what any route, preview, push or export tells an outsider', async () => {
  const { world, leagueId, ann, bob, cat, dan, passDays } = await createLeagueWorld('sqlite', {}, UNLIMITED);
  await ann.play(0, 200);
  await bob.play(0, 100);
  await passDays(9);
  await ann.do('remove', { username: 'Cat' });
  // Cat is told the name of the league that she has lost, and no later one.
  await ann.do('rename', { name: NAME });
  const { id: roundId, attemptId } = await ann.round(9);
  const walk = createWalk(world, ['Ann', '1', leagueId, roundId, attemptId]);
  const outsiders = [dan, cat, undefined];
  const before = await Promise.all(outsiders.map(walk));

  const announcements = world.announced.length;
  await ann.play(9, SCORE);
  await bob.play(9, 100);
  await bob.do('react', { roundId, username: 'Ann', reaction: 'wow' });
  await ann.do('renew');
  expect(await Promise.all(outsiders.map(walk))).toEqual(before);
  const poked = world.announced.slice(announcements).flatMap(({ playerIds }) => [...playerIds]);
  expect(new Set(poked)).toEqual(new Set([ann.id, bob.id]));

  const toldMember = await walk(bob);
  for (const secret of [NAME, attemptId, '"champion":"Ann"']) {
    expect(before.flatMap((told) => whereShown(told, secret))).toEqual([]);
    expect(whereShown(toldMember, secret)).toContain('POST /sync');
  }
  expect(whereShown(before[0], leagueId).filter((address) => !address.includes(leagueId))).toEqual([]);
});

test('a member who has not played learns only that somebody has', async () => {
  const { world, leagueId, code, ann, bob, passDays } = await createLeagueWorld('sqlite', {}, UNLIMITED);
  await ann.play(0, 200);
  // The sealed round is the last of a season that is over, and not yet final.
  await passDays(7);
  const { id: roundId, attemptId } = await ann.round(6);
  const walk = createWalk(world, ['Ann', '1', leagueId, code, roundId, attemptId]);
  const withoutCounts = (told: object) => JSON.stringify(told).replace(/played\\":\d+|~\w+/g, '');
  const before = await walk(bob);

  await ann.play(6, SCORE);
  expect(withoutCounts(await walk(bob))).toBe(withoutCounts(before));
  const { results } = await bob.sync(
    ...['Ann', 'Cat'].map((username) =>
      mutation('league.react', { leagueId, roundId, username, reaction: 'wow' }),
    ),
  );
  expect({ ...results[0], id: '' }).toEqual({ ...results[1], id: '' });

  await bob.play(6, 100);
  const told = await walk(bob);
  expect(whereShown(told, String(SCORE)).sort()).toEqual(
    [`GET /runs/${attemptId}`, 'GET /me/export', 'POST /sync'].sort(),
  );
  expect(told[`GET /leagues/${leagueId}/seasons/1`]).not.toBe(before[`GET /leagues/${leagueId}/seasons/1`]);
});

test("an outsider's mutations are answered as for a league that does not exist", async () => {
  const { leagueId, ann, dan } = await createLeagueWorld('sqlite');
  const fields = {
    name: 'Mine',
    username: 'Ann',
    muted: true,
    roundId: (await ann.round(0)).id,
    reaction: 'wow',
  };
  for (const action of ['leave', 'mute', 'react', 'rename', 'renew', 'remove', 'transfer', 'close']) {
    const reply = await dan.sync(
      ...[leagueId, randomId()].map((id) => mutation(`league.${action}`, { ...fields, leagueId: id })),
    );
    expect(outcomes(reply)).toEqual(['unknown_league', 'unknown_league']);
    expect({ ...reply.results[0], id: '' }).toEqual({ ...reply.results[1], id: '' });
  }
});

test("a member's cursor gets an outsider nothing, and a malformed one is a reset", async () => {
  const { ann, dan } = await createLeagueWorld('sqlite');
  const [, tag] = (await ann.sync()).cursor.split('~');
  const { cursor } = await dan.sync();
  dan.mirror.cursor = `${cursor}~${tag}`;
  expect(await dan.sync()).toMatchObject({ cursor, reset: false, changes: { leagues: [], rounds: [] } });
  for (const tags of ['~', '~!', `~${'z'.repeat(11)}`, '~1'.repeat(21)]) {
    dan.mirror.cursor = cursor + tags;
    expect(await dan.sync()).toMatchObject({ cursor, reset: true });
  }
});

test("a chat's preview of the link has the league's name as text", async () => {
  const { world, code, ann } = await createLeagueWorld('sqlite', { name: '"><b>$& {owner}' }, UNLIMITED);
  const walk = createWalk(world, [code]);
  const page = (await walk())[`/l/${code}`].replace(/[\u2068\u2069]/g, '');
  expect(page).toContain('property="og:title" content="Join the league &quot;&gt;&lt;b&gt;$&amp; {owner}"');
  expect(page).toContain('Ann and 2 others play');
  await ann.do('renew');
  expect((await walk())[`/l/${code}`]).not.toContain('Join the league');
});
