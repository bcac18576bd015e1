// The recipe in the docs, run as it stands there but for its ports and paths.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { json } from 'node:stream/consumers';
import { createBrotliDecompress } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_SYNC_BYTES } from '../../../shared/protocol/limits.ts';
import { needProgram } from '../../support/programs.ts';
import { PASSWORD, registerAt } from '../../support/remote-player.ts';
import { serveForTest } from '../../support/serving.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { waitFor } from '../../support/wait-for.ts';

const HOST = 'game.example.org';
const GUIDE = readFileSync(`${import.meta.dirname}/../../../docs/proxies.md`, 'utf8');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function startNginx(upstreamPort: number) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const certify = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout privkey.pem -out fullchain.pem`;
  execFileSync(needProgram('openssl'), [...certify.split(' '), '-subj', `/CN=${HOST}`], {
    cwd: folder,
    stdio: 'ignore',
  });
  const recipe = /```nginx\n(.*?)```/s
    .exec(GUIDE)![1]
    .replace('443', `127.0.0.1:${port}`)
    .replace('8080', String(upstreamPort))
    .replaceAll(`/etc/letsencrypt/live/${HOST}`, folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths.join(' ')} ${recipe} }`,
  );
  const child = spawn(needProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'ignore',
  });
  onTestFinished(() => void child.kill('SIGKILL'));

  const ca = readFileSync(`${folder}/fullchain.pem`);
  async function ask(path: string, headers = {}, body?: string, localAddress = '127.0.0.1') {
    const asking = request(`https://127.0.0.1:${port}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { origin: `https://${HOST}`, 'content-type': 'application/json', ...headers },
      servername: HOST,
      agent: false,
      localAddress,
      ca,
    });
    return (await once(asking.end(body), 'response'))[0] as IncomingMessage;
  }
  await waitFor('nginx to start', () => ask('/auth/session').catch(() => false));
  return ask;
}

test('through nginx, pokes come at once, a full sync fits, replies stay compressed, and nobody picks their own address', async () => {
  const server = await serveForTest({ args: ['--trust-proxy', '--public-url', `https://${HOST}`] });
  const ask = await startNginx(server.port);
  const [ann, bob] = [await registerAt(server.url), await registerAt(server.url)];
  const { cookie } = bob;

  let events = '';
  const stream = await ask('/events', { cookie, 'accept-encoding': 'gzip, br' });
  stream.on('data', (text) => (events += text)).on('error', () => {});
  await ann.challenge(bob);
  await expect.poll(() => events).toBe('data: sync\n\n'.repeat(2));

  const sync = JSON.stringify({ userId: bob.id, cursor: null, mutations: [] });
  expect((await ask('/sync', { cookie }, sync.padEnd(MAX_SYNC_BYTES))).statusCode).toBe(200);
  const tooLarge = await ask('/sync', { cookie }, sync.padEnd(MAX_SYNC_BYTES + 1));
  expect(await json(tooLarge)).toMatchObject({ error: { code: 'too_large' } });

  const exported = await ask('/me/export', { cookie, 'accept-encoding': 'br' });
  expect(await json(exported.pipe(createBrotliDecompress()))).toMatchObject({ user: { id: bob.id } });

  const signIn = (password: string, headers = {}, from?: string) =>
    ask('/auth/login', headers, JSON.stringify({ username: bob.username, password }), from);
  const guesses = await Promise.all(
    Array.from({ length: 11 }, (_, guess) =>
      signIn('a wrong guess', { 'x-forwarded-for': `192.0.2.${guess}` }),
    ),
  );
  expect(guesses.filter(({ statusCode }) => statusCode === 429)).toHaveLength(1);
  const elsewhere = await signIn(PASSWORD, {}, '127.0.0.2');
  expect([elsewhere.statusCode, elsewhere.headers['set-cookie']]).toEqual([
    200,
    [expect.stringContaining('Secure')],
  ]);
});
