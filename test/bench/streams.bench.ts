// The resident memory of the built server with 5,000 event streams open, each for its own player, beside that
// of the first release. An argument names the folder of another build to compare with.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { backupsFolder, databaseFile } from '../../server/backups/data-folder.ts';
import { openEventStream } from '../support/event-stream.ts';
import { registerAt } from '../support/remote-player.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { waitFor } from '../support/wait-for.ts';
import { buildFirstRelease } from './first-release.ts';
import { type Benchmark, whole } from './report.ts';
import { createAccounts } from './sync-players.ts';

const STREAMS = 5000;
const OPENED_AT_ONCE = 100;
const TARGET_MB = 200;

const residentMb = (pid: number) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6;

const benchmark: Benchmark = async (report, [build = buildFirstRelease()]) => {
  const [now, before] = [await measure(), await measure(build)];
  const [measured, baseline] = [now, before].map(
    ({ mostMb, idleMb }) => `${whole(mostMb)} MB resident, and ${whole(idleMb)} with none`,
  );
  report({
    name: `${whole(STREAMS)} open event streams`,
    measured,
    baseline: `${baseline}, in the first release`,
    target: { text: `at most ${TARGET_MB} MB`, met: now.mostMb <= TARGET_MB },
  });
};
export default benchmark;

async function measure(build?: string) {
  const data = temporaryFolder();
  const cookies = (await createAccounts(databaseFile(data), STREAMS)).map(({ cookie }) => cookie);
  // A first start migrates. The one that is measured makes its daily backup, as any start may.
  await (await startServer({ data, build })).stop();
  rmSync(backupsFolder(data), { recursive: true, force: true });
  const server = await startServer({ data, build });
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
    if (streams.some(({ hasEnded }) => hasEnded)) throw new Error('A stream has ended.');
    return { idleMb, mostMb: Math.max(openedMb, residentMb(server.pid())) };
  } finally {
    await server.stop();
  }
}
