import { afterAll, describe, expect, test, vi } from 'vitest';
import { DIALECTS } from '../../support/app.ts';
import { signInAt } from '../../support/remote-player.ts';
import { runServerCommand } from '../../support/server.ts';
import { newStorage, serveForTest } from '../../support/serving.ts';

// These servers hash and compress at full strength.
vi.stubEnv('NODE_OPTIONS', '');
afterAll(() => void vi.unstubAllEnvs());

describe.each(DIALECTS)('on %s', (dialect) => {
  test('the host adds a player, disables them and lets them back in, all while serving', async () => {
    const storage = await newStorage(dialect);
    const server = await serveForTest({ args: [...storage, '--closed-registration'] });
    const run = (args: string[], input = '') => runServerCommand([...args, ...storage], { input });

    const password = /Password: (\w+)/.exec((await run(['add-player', 'Ann'])).stdout)![1];
    const ann = await signInAt(server.url, 'Ann', password);

    expect((await run(['disable', ' ANN '])).code).toBe(0);
    await expect(ann.sync()).rejects.toThrow('unauthenticated');
    await expect(signInAt(server.url, 'Ann', password)).rejects.toThrow('disabled');

    const reset = await run(['reset-password', 'ann', '--password-stdin'], 'a chosen password\r\n');
    expect(reset.stdout).not.toContain('a chosen password');
    await expect(signInAt(server.url, 'Ann', password)).rejects.toThrow('bad_credentials');
    expect((await signInAt(server.url, 'Ann', 'a chosen password')).id).toBe(ann.id);
  });
});

test('a taken, malformed or unknown name, and a short password, each get their reason', async () => {
  const storage = await newStorage('sqlite');
  await runServerCommand(['add-player', 'Ann', ...storage]);
  for (const [args, reason] of [
    [['add-player', 'ANN'], 'The name ANN is taken.'],
    [['add-player', '\u001b[2Jx'], 'A username is 3 to 20 letters, digits or underscores.'],
    [['disable', 'Bob'], 'No player has that name.'],
    [['reset-password', 'Ann', '--password-stdin'], 'A password has 8 to 128 characters.'],
  ] as const) {
    const result = await runServerCommand([...args, ...storage], { input: 'short\n' });
    expect(result).toEqual({ code: 1, stdout: '', stderr: `error: ${reason}\n` });
  }
});
