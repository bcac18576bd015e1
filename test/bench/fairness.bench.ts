// Whether the better player wins a duel, through the built server. It needs no quiet machine, and takes
// minutes. A number after its name is how many rated duels the equals play, for a short try.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { startServer } from '../support/server.ts';
import { withBundle } from './engine/bundle.ts';
import { type Enrol, enrol } from './fairness/contestant.ts';
import { measureEquals } from './fairness/equals.ts';
import { measureLadder } from './fairness/ladder.ts';
import type { Benchmark } from './report.ts';

const DUELS_PER_TOURNAMENT = 200;

const benchmark: Benchmark = (report, [size = '1000']) =>
  withBundle('fairness-jobs.ts', async (filename) => {
    const duels = Number(size);
    if (!Number.isInteger(duels) || duels < 1) throw new Error(`"${size}" is no number of duels.`);
    const pool = new Tinypool({
      filename,
      minThreads: availableParallelism(),
      maxThreads: availableParallelism(),
    });
    const server = await startServer({ args: ['--no-rate-limit'] });
    const enrolHere: Enrol = (skill) => enrol(server.url, pool, skill);
    try {
      for (const figure of await measureEquals(enrolHere, duels)) report(figure);
      report(await measureLadder(enrolHere, Math.ceil(duels / DUELS_PER_TOURNAMENT)));
    } finally {
      await Promise.all([pool.destroy(), server.stop()]);
    }
  });

export default benchmark;
