import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../support/programs.ts';
import { callApi, registerAt } from '../../support/remote-player.ts';
import { playRun, randomId } from '../../support/runs.ts';
import { runServerCommand } from '../../support/server.ts';
import { serveForTest } from '../../support/serving.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { waitFor } from '../../support/wait-for.ts';

const recording = () => ({ id: randomId(), type: 'run.record', run: playRun() });

// A kill spares the system's cache, so only the order of the system calls shows what a power cut would leave.
test('a run is written, then synced to disk, and only then acknowledged', async () => {
  const trace = join(temporaryFolder(), 'trace');
  const calls = 'trace=pwrite64,write,writev,fsync,fdatasync';
  const wrapper = [needProgram('strace'), '-D', '-y', '-s', '5000', '-e', calls, '-o', trace];
  const server = await serveForTest({ wrapper });
  const player = await registerAt(server.url);
  const mutations = Array.from({ length: 20 }, recording);
  // Together, so that some share a commit, and uncompressed, so that the trace shows what each reply says.
  const headers = { cookie: player.cookie, 'accept-encoding': 'identity' };
  const send = (mutation: object) =>
    callApi(server.url, 'POST', '/sync', { userId: player.id, mutations: [mutation] }, headers);
  await Promise.all(mutations.map(send));
  await server.stop();
  await waitFor('the end of the trace', () => readFileSync(trace, 'utf8').includes('+++ exited'));

  const lines = readFileSync(trace, 'utf8').split('\n');
  const first = (call: RegExp, text = '', from = 0) =>
    lines.findIndex((line, index) => index >= from && call.test(line) && line.includes(text));
  for (const { id, run } of mutations) {
    const written = first(/^pwrite64\(\d+<.*chompduel\.db-wal>/, run.id);
    const synced = first(/^f(data)?sync\(\d+<.*chompduel\.db-wal>\) += 0/, '', written);
    const acknowledged = first(/^writev?\(\d+<(socket|TCP)/, id);
    expect(written).toBeGreaterThan(-1);
    expect(synced).toBeGreaterThan(written);
    expect(acknowledged).toBeGreaterThan(synced);
  }
});

test('a write that the disk refuses is never acknowledged, and goes through once there is room', async () => {
  const server = await serveForTest();
  const player = await registerAt(server.url);
  const limitFileSize = (bytes: string) =>
    execFileSync(needProgram('prlimit', 'util-linux'), ['--pid', String(server.pid()), `--fsize=${bytes}:`]);
  const mutation = recording();

  limitFileSize('1');
  const refused = await player.sync([mutation]);
  expect(refused.results).toMatchObject([{ status: 'deferred' }]);
  expect(refused.changes.runs).toEqual([]);
  await expect.poll(server.output).toContain('It may be full');

  limitFileSize('unlimited');
  expect((await player.sync([mutation])).results).toMatchObject([{ status: 'applied' }]);
  expect((await runServerCommand(['check', '--data', server.data])).stdout).toContain('1 run replayed');
});
