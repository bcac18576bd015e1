// The main story in Firefox and WebKit. Neither has Background Sync, and neither can cut a worker's
// network, so the server is stopped instead.
import { expect, test } from 'vitest';
import { verifyRun } from '../../shared/maze-game/verify.ts';
import { signInAt } from '../support/remote-player.ts';
import { openFirefox, openWebKit } from '../support/other-browsers.ts';
import { startProxiedServer } from '../support/stage.ts';
import { playerAt, SYNC } from '../support/window-player.ts';

test.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])(
  'in %s, a challenge is sent offline, played offline and settled',
  { timeout: 300_000 },
  async (_, open) => {
    const { server } = await startProxiedServer();
    const [ada, bob] = [playerAt(await open(), server.url), playerAt(await open(), server.url)];
    await Promise.all([ada.register('Ada'), bob.register('Bob')]);

    await server.stop();
    await ada.launch('/');
    await ada.press('Play');
    const stake = await ada.scoreAndGiveUp();
    await ada.fill('Opponent', 'Bob');
    await ada.press('Send challenge');
    await ada.see(SYNC, '2 waiting');
    await ada.quit();

    await server.restart();
    await ada.launch('/challenges/sent');
    await ada.see(SYNC, 'Synced');
    await bob.launch('/notifications');
    await bob.see('li', 'Ada');

    await server.stop();
    await bob.launch('/notifications');
    await bob.press('Accept');
    const attemptScore = await bob.scoreAndGiveUp();
    await bob.see(SYNC, 'waiting');
    await bob.quit();

    await server.restart();
    await bob.launch('/challenges/received');
    await bob.see(SYNC, 'Synced');
    const hasBobWon = attemptScore >= stake;
    await bob.see('li', hasBobWon ? 'won' : 'lost');
    await ada.see('li', hasBobWon ? 'lost' : 'won');

    const [adas, bobs] = await Promise.all(
      ['Ada', 'Bob'].map(async (name) => (await signInAt(server.url, name)).state()),
    );
    expect(adas.challenges).toMatchObject([{ state: 'settled', stake, attemptScore }]);
    expect([adas.profile.points, bobs.profile.points]).toEqual(hasBobWon ? [-stake, stake] : [stake, -stake]);
    expect([...adas.runs, ...bobs.runs].map(verifyRun)).toMatchObject([{ ok: true }, { ok: true }]);
  },
);
