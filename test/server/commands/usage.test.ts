import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { program } from '../../../server/commands/program.ts';
import { callApi, PASSWORD } from '../../support/remote-player.ts';
import { runServerCommand } from '../../support/server.ts';
import { serveForTest } from '../../support/serving.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

const STACK_LINE = /^\s+at /m;

test('--help lists every command', async () => {
  const { code, stdout } = await runServerCommand(['--help']);
  expect(code).toBe(0);
  for (const command of program.commands) expect(stdout).toContain(command.name());
});

test('every flag has a variable', () => {
  const flags = program.commands.flatMap(({ options }) => options);
  expect(flags.filter(({ envVar }) => !envVar?.startsWith('CHOMPDUEL_'))).toEqual([]);
  expect(flags.map(({ envVar }) => envVar)).toContain('CHOMPDUEL_NO_RATE_LIMIT');
});

describe('wrong usage exits with 2', () => {
  test.each([
    ['sevre', {}, 'Did you mean serve?'],
    ['serve --port 80a', {}, 'whole number from 0 to 65535'],
    ['serve --public-url https://game.test/play', {}, 'with no path'],
    ['serve --host ', {}, '--host is empty'],
    ['serve --tls-cert cert.pem', {}, 'go together'],
    ['serve --registration invite', { CHOMPDUEL_CLOSED_REGISTRATION: 'true' }, 'contradicts'],
    ['check --database-url mysql://ann:secret@localhost', {}, 'must start with postgres://'],
    ['move-to-postgres', {}, '--database-url'],
    ['serve', { CHOMPDUEL_TRUST_PROXY: 'perhaps' }, 'CHOMPDUEL_TRUST_PROXY must be true or false'],
  ])('%s %o', async (line, env, message) => {
    const { code, stderr } = await runServerCommand(line.split(' '), { env });
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toContain('secret');
  });
});

test.each([
  [' TRUE\r', 403],
  ['false', 201],
])('a switch whose variable is %j answers a registration with %i', async (value, status) => {
  const server = await serveForTest({
    env: { CHOMPDUEL_CLOSED_REGISTRATION: value, CHOMPDUEL_PUBLIC_URL: '' },
  });
  const response = await callApi(server.url, 'POST', '/auth/register', {
    username: 'ann',
    password: PASSWORD,
  });
  expect(response.status).toBe(status);
});

describe('a failure exits with 1, and one line that names the cause:', () => {
  async function expectFailure(args: string[], message: string) {
    const { code, stderr } = await runServerCommand(args, {
      env: { CHOMPDUEL_DATA: temporaryFolder(), CHOMPDUEL_PORT: '0' },
    });
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(STACK_LINE);
    expect(stderr).not.toContain('secret');
  }

  test('a taken port', async () => {
    const server = await serveForTest();
    await expectFailure(['serve', '--port', String(server.port)], 'The port is already in use');
  });

  test('a data folder that cannot be made', async () => {
    const file = join(temporaryFolder(), 'file');
    writeFileSync(file, '');
    await expectFailure(['serve', '--data', file], `Cannot write to the data folder ${file}`);
  });

  test('a certificate that is none', async () => {
    const file = join(temporaryFolder(), 'cert.pem');
    writeFileSync(file, 'not a certificate');
    await expectFailure(['serve', '--tls-cert', file, '--tls-key', file], 'Cannot use the TLS certificate');
  });

  test('a PostgreSQL that is not there', async () => {
    const url = `postgres://ann:secret@localhost/game?host=${temporaryFolder()}`;
    await expectFailure(['serve', '--database-url', url], 'Cannot open the PostgreSQL database');
  });

  test('a mistyped data folder, which is not made', async () => {
    const data = join(temporaryFolder(), 'dtaa');
    await expectFailure(['check', '--data', data], `There is no database in ${data}`);
    expect(existsSync(data)).toBe(false);
  });
});
