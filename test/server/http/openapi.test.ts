// Every other test of the API checks its replies against the document, through `World.call`.
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { expectDocumented } from '../../support/api-contract.ts';
import { recording, sending, walk } from '../../support/api-player.ts';
import { createWorld } from '../../support/world.ts';

test('the document lists every route', async () => {
  const { body } = await (await createWorld('sqlite')).call('GET', '/openapi.json');
  const routes = Object.entries<object>(body.paths).map(
    ([path, methods]) => `${Object.keys(methods).join()} ${path}`,
  );
  expect(routes.sort()).toEqual([
    'delete /me',
    'delete /me/devices/{id}',
    'get /accounts/{id}',
    'get /admin/codes',
    'get /admin/log',
    'get /admin/players',
    'get /admin/players/{username}',
    'get /admin/reports',
    'get /admin/status',
    'get /auth/session',
    'get /display-names',
    'get /duel-invites/{code}',
    'get /invites/{code}',
    'get /leaderboards/{board}',
    'get /league-invites/{code}',
    'get /leagues/{id}/seasons',
    'get /leagues/{id}/seasons/{number}',
    'get /me/export',
    'get /openapi.json',
    'get /players',
    'get /players/{username}',
    'get /runs/{id}',
    'get /server',
    'get,delete /me/devices',
    'post /admin/actions',
    'post /auth/link',
    'post /auth/link-code',
    'post /auth/login',
    'post /auth/logout',
    'post /auth/password',
    'post /auth/recover',
    'post /auth/recovery-code/kept',
    'post /auth/register',
    'post /duel-invites/{code}/claim',
    'post /invites/{code}/claim',
    'post /league-invites/{code}/join',
    'post /reports',
    'post /sync',
    'post,get /auth/recovery-code',
  ]);
});

test('the document describes requests as the server takes them', async () => {
  const { body } = await (await createWorld('sqlite')).call('GET', '/openapi.json');
  const ajv = new Ajv2020();
  const isMutation = ajv.compile(body.components.schemas.Mutation);
  const run = walk();
  expect(
    [recording(run), sending(run.id, null), sending('1', 'Bob')].map((each) => isMutation(each)),
  ).toEqual([true, true, false]);

  const isRegistration = ajv.compile(
    body.paths['/auth/register'].post.requestBody.content['application/json'].schema,
  );
  const tries = [
    ['Ann', '12345678'],
    ['A', '12345678'],
    ['Ann', '1234567'],
  ];
  expect(tries.map(([username, password]) => isRegistration({ username, password }))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  { status: 418, body: { user: null } },
  { status: 200, body: {} },
  { status: 200, body: { user: null, passwordHash: 'scrypt' } },
])('a reply that strays from the document is noticed: %j', async (reply) => {
  const world = await createWorld('sqlite');
  const check = expectDocumented(() => world.fetch('/api/v1/openapi.json'), 'GET', '/auth/session', reply);
  await expect(check).rejects.toThrow('GET /auth/session');
});
