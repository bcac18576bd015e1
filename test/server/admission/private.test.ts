// One real server, for friends alone, that logs all it can.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fillPath, splitRoute } from '../../../shared/protocol/addresses.ts';
import { PAGE_PATHS } from '../../../shared/protocol/pages.ts';
import { ROUTES } from '../../../shared/protocol/routes.ts';
import { opening } from '../../support/duels.ts';
import { openEventStream } from '../../support/event-stream.ts';
import { founding } from '../../support/leagues.ts';
import { callApi, PASSWORD, registerAt, signInAt } from '../../support/remote-player.ts';
import { runServerCommand, startServer } from '../../support/server.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { waitFor } from '../../support/wait-for.ts';

const [INSIDER, INVITER] = ['Insider', 'Inviter'];

async function setUp() {
  const data = temporaryFolder();
  for (const name of [INSIDER, INVITER]) {
    await runServerCommand(['add-player', name, '--password-stdin', '--data', data], {
      input: `${PASSWORD}\n`,
    });
  }
  const env = {
    CHOMPDUEL_PRIVATE: 'yes',
    CHOMPDUEL_REGISTRATION: 'invite',
    CHOMPDUEL_CONTACT: ' Ask <b>Sam</b>,\r\nroom 4 ',
  };
  const server = await startServer({ data, env, args: ['--log-level', 'debug'] });
  const [insider, inviter] = [await signInAt(server.url, INSIDER), await signInAt(server.url, INVITER)];
  const { runId } = await insider.challenge(inviter);
  const invitation = await inviter.challenge(null);
  const { changes } = await inviter.sync([opening(null), founding()]);
  const codes = [invitation.code!, changes.duels[0].code!, changes.leagues[0].code];
  return { server, insider, inviter, runId, invitation, codes };
}

let at: Awaited<ReturnType<typeof setUp>>;
beforeAll(async () => void (at = await setUp()));
afterAll(() => at.server.stop());

const asGuest = (method: string, path: string, body?: unknown) => callApi(at.server.url, method, path, body);

/** The path with each code in turn, and with things that exist for its other parameters. */
function addressesOf(path: string): string[] {
  const known = { id: at.runId, username: INSIDER, board: 'classic', number: 1, q: 'ins', names: INSIDER };
  return [...new Set(at.codes.map((code) => fillPath(path, path.includes(':code') ? { code } : known)))];
}

test('anyone may learn the terms, and the contact is one line', async () => {
  const terms = await (await asGuest('GET', '/server')).json();
  expect(terms).toEqual({ registration: 'invite', private: true, contact: 'Ask <b>Sam</b>, room 4' });
  await expect(registerAt(at.server.url)).rejects.toThrow(/^403.*by invitation/);
});

test('of all the routes, a guest gets only the ways in and the invitations', async () => {
  const open = new Set<string>();
  for (const name of Object.keys(ROUTES)) {
    const { method, path } = splitRoute(name);
    for (const address of addressesOf(path)) {
      const reply = await asGuest(method, address, method === 'GET' ? undefined : {});
      expect(`${name} ${await reply.text()}`).not.toContain(INSIDER);
      if (reply.status !== 401) open.add(name);
    }
  }
  expect([...open].sort()).toEqual([
    'GET /accounts/:id',
    'GET /auth/session',
    'GET /duel-invites/:code',
    'GET /invites/:code',
    'GET /league-invites/:code',
    'GET /openapi.json',
    'GET /push-key',
    'GET /server',
    'POST /auth/link',
    'POST /auth/login',
    'POST /auth/logout',
    'POST /auth/recover',
    'POST /auth/register',
  ]);
  for (const path of [
    '/leaderboards/classic',
    `/players/${INSIDER}`,
    '/players?q=ins',
    `/runs/${at.runId}`,
  ]) {
    expect((await (await asGuest('GET', path)).json()).error.reason).toBe('private_server');
    expect(await (await at.inviter.call('GET', path)).text()).toContain(INSIDER);
  }
});

test('of all the pages, only an invitation has a preview', async () => {
  const previewed = new Set<string>();
  for (const path of PAGE_PATHS) {
    for (const address of addressesOf(path)) {
      const page = await (await fetch(at.server.url + address)).text();
      expect(`${path} ${page}`).not.toContain(INSIDER);
      if (page.includes(INVITER)) previewed.add(path);
    }
  }
  expect([...previewed]).toEqual(PAGE_PATHS.filter((path) => path.endsWith(':code')));
});

test('an invitation shows a guest its own run, until it is claimed', async () => {
  const { runId, code } = await at.inviter.challenge(null);
  expect(await (await asGuest('GET', `/runs/${runId}`)).json()).toMatchObject({
    id: runId,
    username: INVITER,
  });
  await at.insider.call('POST', `/invites/${code}/claim`);
  for (const id of [runId, '0'.repeat(32), '%00'])
    expect((await asGuest('GET', `/runs/${id}`)).status).toBe(401);
});

test('signing a device out ends its stream', async () => {
  const phone = await signInAt(at.server.url, INSIDER);
  const stream = await openEventStream(phone);
  const { devices } = await (await phone.call('GET', '/me/devices')).json();
  await at.insider.call('DELETE', `/me/devices/${devices[0].id}`);
  await waitFor('the stream to end', () => stream.hasEnded);
  expect((await phone.call('GET', '/me/devices')).status).toBe(401);
});

test('no code reaches the log, however it is sent', async () => {
  const { server, inviter, codes } = at;
  const json = async (reply: Promise<Response>) => (await reply).json();
  const newcomer = { username: 'Newcomer', password: PASSWORD, code: codes[2] };
  const { recoveryCode } = await json(asGuest('POST', '/auth/register', newcomer));
  const recovered = await json(
    asGuest('POST', '/auth/recover', { ...newcomer, recoveryCode, newPassword: PASSWORD }),
  );
  const { code: linkCode } = await json(inviter.call('POST', '/auth/link-code'));
  const linked = await asGuest('POST', '/auth/link', { username: INVITER, code: linkCode });
  const token = /=(\w+)/.exec(linked.headers.get('set-cookie')!)![1];

  const secrets = [...codes, recoveryCode, recovered.recoveryCode, linkCode, token];
  const places = [
    '/c/',
    '/d/',
    '/l/',
    '/L/',
    '/%64/',
    '/c//',
    '/',
    '/players/',
    '/link/',
    '/register?code=',
    '/login?then=/l/',
  ];
  const inApi = ['invites', 'duel-invites', 'league-invites', 'leagueinvites'].map(
    (name) => `/api/v1/${name}/`,
  );
  for (const place of [...places, ...inApi]) {
    await Promise.all(
      secrets.flatMap((secret) => ['', '.png'].map((end) => fetch(server.url + place + secret + end))),
    );
  }
  await inviter.call('POST', `/league-invites/${codes[2]}/join`);
  await waitFor('the last line', () =>
    server.output().includes('/api/v1/league-invites/:code/join","status":200'),
  );
  for (const secret of secrets) expect(server.output().toUpperCase()).not.toContain(secret.toUpperCase());
});
