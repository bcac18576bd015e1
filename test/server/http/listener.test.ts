import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../support/programs.ts';
import { rawRequest } from '../../support/raw-request.ts';
import { callApi, PASSWORD, registerAt } from '../../support/remote-player.ts';
import { serveForTest } from '../../support/serving.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const CREDENTIALS = JSON.stringify({ username: 'Ann', password: PASSWORD });

test('with a certificate it serves HTTPS, and the cookie is Secure', async () => {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(temporaryFolder(), name));
  const selfSigned = 'req -x509 -nodes -newkey ed25519 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync(needProgram('openssl'), [...selfSigned.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  const { url } = await serveForTest({ args: ['--tls-cert', cert, '--tls-key', key] });

  const options = { method: 'POST', ca: readFileSync(cert), headers: { ...JSON_TYPE, origin: url } };
  const { status, headers } = await rawRequest(`${url}/api/v1/auth/register`, options, CREDENTIALS);
  expect([status, headers['set-cookie']]).toEqual([201, [expect.stringContaining('Secure')]]);
});

test('behind a TLS proxy, the public URL decides, whatever Host says', async () => {
  const server = await serveForTest({ args: ['--trust-proxy', '--public-url', 'https://game.test'] });
  const proxied = { ...JSON_TYPE, host: 'upstream.test', 'x-forwarded-proto': 'https' };
  const registerFrom = (origin: string) =>
    rawRequest(
      `${server.url}/api/v1/auth/register`,
      { method: 'POST', headers: { ...proxied, origin } },
      CREDENTIALS,
    );

  expect((await registerFrom('https://upstream.test')).status).toBe(403);
  await expect.poll(server.output).toContain('"origin":"https://upstream.test"');
  const { status, headers } = await registerFrom('https://game.test');
  expect([status, headers['set-cookie']]).toEqual([201, [expect.stringContaining('Secure')]]);

  const { code } = await (await registerAt(server.url)).challenge(null);
  const { body } = await rawRequest(`${server.url}/c/${code}`, { headers: proxied });
  expect(String(body)).toContain(`property="og:url" content="https://game.test/c/${code}"`);
});

test('a shutdown takes no new connection, and finishes the request in progress', async () => {
  const server = await serveForTest();
  const headers = { ...JSON_TYPE, expect: '100-continue' };
  const slow = request(`${server.url}/api/v1/auth/register`, { method: 'POST', headers });
  await once(slow, 'continue');
  const silent = connect(server.port, '127.0.0.1').on('error', () => {});
  await once(silent, 'connect');

  const exitCode = server.stop();
  await expect.poll(server.output).toContain('"msg":"stopping"');
  await expect(fetch(`${server.url}/healthz`)).rejects.toThrow('fetch failed');
  const [response] = await once(slow.end(CREDENTIALS), 'response');
  expect([response.statusCode, await exitCode]).toEqual([201, 0]);
});

test('even at its fullest, the log is JSON lines without a password, cookie or code', async () => {
  const server = await serveForTest({ args: ['--log-level', 'debug'] });
  const player = await registerAt(server.url);
  const { code } = await player.challenge(null);
  await callApi(server.url, 'POST', '/auth/login', { username: PASSWORD, password: PASSWORD });
  for (const path of [`/c/${code}`, `/api/v1/invites/${code}`, `/login?next=/c/${code}`])
    await fetch(server.url + path);
  await server.stop();

  const [banner, ...lines] = server.output().trim().split('\n');
  expect(banner).toBe(`listening on ${server.url}`);
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ path: '/c/:code', status: 200 }),
  );
  for (const secret of [PASSWORD, player.cookie.split('=')[1], code])
    expect(server.output()).not.toContain(secret);
});
