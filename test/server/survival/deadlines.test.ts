import { expect, test } from 'vitest';
import { DIALECTS } from '../../support/app.ts';
import { startPushService } from '../../support/push-service.ts';
import { registerAt, type RemotePlayer } from '../../support/remote-player.ts';
import { newStorage, serveForTest } from '../../support/serving.ts';

const DAY_SECONDS = 86_400;

const kindsOf = async (player: RemotePlayer) =>
  (await player.state()).notifications.map(({ kind }) => kind).sort();

test.for(DIALECTS)(
  'on %s, a server that was down across a deadline reminds once and forfeits once',
  async (dialect, { onTestFinished }) => {
    const pushService = await startPushService();
    onTestFinished(pushService.close);
    const args = [...(await newStorage(dialect)), '--push-services', pushService.origin];
    const server = await serveForTest({ args });
    const restartOnDay = (day: number) =>
      server.restart([...args, '--clock-offset', String(day * DAY_SECONDS)]);
    const [ann, bob] = [await registerAt(server.url, 'Ann'), await registerAt(server.url, 'Bob')];
    const { id, stake } = await ann.challenge(bob);
    await bob.sync([{ type: 'challenge.accept', challengeId: id }]);
    const { subscription, pushes } = pushService.subscribe();
    await bob.call('PUT', '/push-subscription', subscription);
    const titles = () => pushes.map(({ payload }) => payload.title);

    // Only the pushes are watched, so nobody visits.
    await restartOnDay(28);
    await expect.poll(titles).toEqual(["Time is running out on Ann's challenge"]);
    await restartOnDay(29);
    await restartOnDay(31);
    await expect
      .poll(titles)
      .toEqual([expect.any(String), expect.stringMatching(/^You lost [\d,]+ points to Ann$/)]);

    expect(await kindsOf(bob)).toEqual(['received', 'reminder', 'settled']);
    expect(await kindsOf(ann)).toEqual(['accepted', 'settled']);
    expect((await ann.state()).profile.points).toBe(stake);
  },
);

test('a start with the clock two years ahead warns, and ends no stake and no login', async () => {
  const first = await serveForTest();
  const [ann, bob] = [await registerAt(first.url), await registerAt(first.url)];
  await bob.sync([{ type: 'challenge.accept', challengeId: (await ann.challenge(bob)).id }]);
  await first.stop();

  const ahead = `{const{now}=Date;Date.now=()=>now()+${730 * DAY_SECONDS}000}`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${ahead}` };
  const second = await serveForTest({ data: first.data, env });
  await expect.poll(second.output).toMatch(/"level":"warn".*deadlines have moved/);
  const [{ state, deadline }] = (await bob.at(second.url).state()).challenges;
  expect([state, Math.round((Date.parse(deadline) - Date.now()) / DAY_SECONDS / 1000)]).toEqual([
    'accepted',
    760,
  ]);
});
