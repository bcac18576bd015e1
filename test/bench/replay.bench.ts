// How fast one core replays runs, and whether the engine leaves garbage while it does.
import { getHeapSpaceStatistics } from 'node:v8';
import { cloneGame, copyPosition } from '../../shared/maze-game/copy.ts';
import { loadMaze } from '../../shared/maze-game/mazes/load.ts';
import { dailyMaze, hunterMaze } from '../../shared/maze-game/mazes/names.ts';
import { advance, replay, startPlayback } from '../../shared/maze-game/playback.ts';
import { HUNTER, type Run } from '../../shared/maze-game/run.ts';
import { verifyRun } from '../../shared/maze-game/verify.ts';
import { playRun, randomId } from '../support/runs.ts';
import { type Benchmark, type Figure, median } from './report.ts';

const FIVE_MINUTES_TICKS = 18_000;
const RUNS = 40;
const ROUNDS = 9;
const COPIES = 200_000;

/** Five-minute runs by Gator, or as near as it survives. */
function playRuns(start: (i: number) => Partial<Run>): Run[] {
  return Array.from({ length: RUNS }, (_, i) => playRun({ ...start(i), maxTicks: FIVE_MINUTES_TICKS }));
}

function medianMs(work: () => void): number {
  const samples = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(samples);
}

const totalTicks = (runs: Run[]) => runs.reduce((sum, run) => sum + run.ticks, 0);

function verifySpeed(name: string, runs: Run[], targeted = false): Figure {
  const ms = medianMs(() => {
    for (const run of runs) if (!verifyRun(run).ok) throw new Error(`The honest run ${run.id} was refused.`);
  });
  const perSecond = (totalTicks(runs) / ms) * 1000;
  const fiveMinutesMs = (FIVE_MINUTES_TICKS / perSecond) * 1000;
  return {
    name,
    measured: `${(perSecond / 1e6).toFixed(1)} million ticks/s, ${fiveMinutesMs.toFixed(2)} ms for five minutes`,
    target: targeted ? { text: '5 million', met: perSecond >= 5e6 } : undefined,
  };
}

/** How much the young generation grows during some work. A collection would hide growth, so keep the work short. */
function allocatedBytes(work: () => void): number {
  const used = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')!.space_used_size;
  const before = used();
  work();
  return used() - before;
}

/** The median over the runs, less what measuring itself takes. */
function bytesPerTick(runs: Run[], afterTick: (tick: number) => void): number {
  const overhead = median(runs.map(() => allocatedBytes(() => {})));
  const samples = runs.map((run) => {
    const playback = startPlayback(run);
    const bytes = allocatedBytes(() => {
      for (let tick = 0; tick < run.ticks; tick++) {
        advance(playback, 1);
        afterTick(tick);
      }
    });
    return Math.abs(bytes - overhead) / run.ticks;
  });
  return median(samples);
}

function garbage(name: string, runs: Run[]): Figure {
  const kept: object[] = [];
  const control = bytesPerTick(runs, (tick) => (kept[0] = { tick }));
  const bytes = bytesPerTick(runs, () => {});
  return {
    name,
    measured: `${bytes.toFixed(2)} bytes a tick`,
    baseline: `${control.toFixed(0)} with one small object a tick`,
    target: { text: 'none', met: bytes < 0.005 },
  };
}

const benchmark: Benchmark = (report) => {
  const classic = playRuns(() => ({}));
  // There are more of these mazes than the cache holds, so each is generated anew for every replay.
  const daily = playRuns((i) => ({ maze: dailyMaze(`${2030 + i}-01-01`) }));
  const hunter = playRuns(() => ({ rules: HUNTER, maze: hunterMaze(21, 35, randomId()) }));

  report(verifySpeed('Verify Classic', classic, true));
  report(verifySpeed('Verify Daily, each maze generated afresh', daily));
  report(verifySpeed('Verify Hunter at 21×35, each maze generated afresh', hunter));

  const largestMs = medianMs(() => loadMaze(hunterMaze(31, 45, randomId())));
  report({ name: 'Generate the largest maze', measured: `${largestMs.toFixed(2)} ms` });

  const { game } = replay(classic[0]);
  const copy = cloneGame(game);
  const copyMs = medianMs(() => {
    for (let i = 0; i < COPIES; i++) copyPosition(game, copy);
  });
  report({ name: 'Copy a position', measured: `${((copyMs / COPIES) * 1e6).toFixed(0)} ns` });

  report(garbage('Garbage, Classic', classic));
  report(garbage('Garbage, Hunter', hunter));
};

export default benchmark;
