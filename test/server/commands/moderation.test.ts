import { describe, expect, onTestFinished, test } from 'vitest';
import { DIALECTS } from '../../support/app.ts';
import { openEventStream } from '../../support/event-stream.ts';
import { registerAt } from '../../support/remote-player.ts';
import { runServerCommand } from '../../support/server.ts';
import { newStorage, serveForTest } from '../../support/serving.ts';
import { waitFor } from '../../support/wait-for.ts';

describe.each(DIALECTS)('on %s', (dialect) => {
  test("a command reaches an open app through the running server, and is logged under its user's name", async () => {
    const storage = await newStorage(dialect);
    const { url } = await serveForTest({ args: storage });
    const run = (...args: string[]) =>
      runServerCommand([...args, ...storage], { env: { SUDO_USER: 'root\u001b[2J' } });
    const [ann, bob] = [await registerAt(url, 'Ann'), await registerAt(url, 'Bob')];
    const challenge = await ann.challenge(bob);
    await bob.lose(challenge);
    const stream = await openEventStream(bob);
    onTestFinished(stream.close);

    expect((await run('players', 'ann')).stdout).toMatch(
      new RegExp(`${challenge.id} .* challenge +won +${challenge.stake} +Bob`),
    );
    const before = stream.pokes();
    expect(await run('void', challenge.id)).toEqual({
      code: 0,
      stdout: 'Voided the challenge.\n',
      stderr: '',
    });
    await waitFor('a poke', () => stream.pokes() > before);
    expect((await bob.state()).profile.points).toBe(0);

    const { stdout } = await run('log');
    expect(stdout).toMatch(/command \(root\\u001b\[2J\) +void +Ann +challenge/);
    expect(stdout).not.toContain('\u001b');
  });
});
