// The resident memory of the built server with 5,000 event streams open, each for its own player.
import { execFileSync } from 'node:child_process';
import { insertPlayer } from '../../server/accounts/accounts.ts';
import { LOGIN_COOKIE } from '../../server/http/cookie.ts';
import { startLogin } from '../../server/logins/logins.ts';
import { databaseFile } from '../../server/backups/data-folder.ts';
import { transact } from '../../server/core/services.ts';
import { createTestApp } from '../support/app.ts';
import { openEventStream } from '../support/event-stream.ts';
import { registerAt } from '../support/remote-player.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { waitFor } from '../support/wait-for.ts';
import type { Benchmark } from './report.ts';

const STREAMS = 5000;
const OPENED_AT_ONCE = 100;
const TARGET_MB = 200;

const residentMb = (pid: number) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6;

/** Straight into the database, since hashing 5,000 passwords would take minutes. Returns their cookies. */
async function addPlayers(data: string) {
  const { services, close } = await createTestApp({ location: databaseFile(data) });
  return transact(services, async (write) => {
    const cookies: string[] = [];
    for (let index = 0; index < STREAMS; index++) {
      const { id } = await insertPlayer(write, `player${index}`, 'no password');
      cookies.push(`${LOGIN_COOKIE}=${await startLogin(write, id)}`);
    }
    return cookies;
  }).finally(close);
}

const benchmark: Benchmark = async (report) => {
  const data = temporaryFolder();
  const cookies = await addPlayers(data);
  const server = await startServer({ data });
  try {
    const sender = await registerAt(server.url);
    const idleMb = residentMb(server.pid());

    const streams: Awaited<ReturnType<typeof openEventStream>>[] = [];
    while (cookies.length > 0) {
      const opening = cookies
        .splice(0, OPENED_AT_ONCE)
        .map((cookie) => openEventStream({ url: server.url, cookie }));
      streams.push(...(await Promise.all(opening)));
    }
    const openedMb = residentMb(server.pid());
    await sender.challenge({ username: 'player0' });
    await waitFor('a poke', () => streams[0].pokes() === 2);
    await waitFor('a heartbeat on every stream', () => streams.every(({ text }) => text.includes('\n:\n')));
    const mostMb = Math.max(openedMb, residentMb(server.pid()));

    report({
      name: `${streams.filter(({ hasEnded }) => !hasEnded).length} open event streams`,
      measured: `${mostMb.toFixed(0)} MB resident`,
      baseline: `${idleMb.toFixed(0)} MB with none`,
      target: { text: `under ${TARGET_MB} MB`, met: mostMb < TARGET_MB },
    });
  } finally {
    await server.stop();
  }
};

export default benchmark;
