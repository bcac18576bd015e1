import type { HeapProfiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { cloneGame, copyPosition } from '../../../shared/maze-game/copy.ts';
import { loadMaze } from '../../../shared/maze-game/mazes/load.ts';
import { arenaMaze, dailyMaze, hunterMaze } from '../../../shared/maze-game/mazes/names.ts';
import { advance, replay, startPlayback } from '../../../shared/maze-game/playback.ts';
import { HUNTER, type Run, TOUR, RUSH } from '../../../shared/maze-game/run.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import golden from '../../shared/maze-game/golden/runs.json' with { type: 'json' };
import { playRun, randomId } from '../../support/runs.ts';
import { type Benchmark, type Figure, median } from '../report.ts';

const FIVE_MINUTES_TICKS = 18_000;
const RUNS = 40;
const ROUNDS = 15;
const WARM_UPS = 10;
const MAX_RATIO = 1.3;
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

function verifyAll(runs: Run[]): void {
  for (const run of runs) if (!verifyRun(run).ok) throw new Error(`The honest run ${run.id} was refused.`);
}

/** The two take turns, so that a busy machine slows both alike. */
function verifyBeside(name: string, runs: Run[], classic: Run[]): Figure {
  const nsPerTick = (these: Run[]) => {
    const start = performance.now();
    verifyAll(these);
    return ((performance.now() - start) * 1e6) / totalTicks(these);
  };
  const rounds = Array.from({ length: ROUNDS }, () => [nsPerTick(runs), nsPerTick(classic)]);
  const [ns, classicNs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  return {
    name,
    measured: `${ns.toFixed(0)} ns a tick, ${(ns / classicNs).toFixed(2)} times Classic's`,
    baseline: `${classicNs.toFixed(0)} ns`,
    target: { text: `within ${MAX_RATIO} times`, met: ns <= MAX_RATIO * classicNs },
  };
}

function verifySpeed(name: string, runs: Run[], targeted = false): Figure {
  const ms = medianMs(() => verifyAll(runs));
  const perSecond = (totalTicks(runs) / ms) * 1000;
  const fiveMinutesMs = (FIVE_MINUTES_TICKS / perSecond) * 1000;
  return {
    name,
    measured: `${(perSecond / 1e6).toFixed(1)} million ticks/s, ${fiveMinutesMs.toFixed(2)} ms for five minutes`,
    target: targeted ? { text: '5 million', met: perSecond >= 5e6 } : undefined,
  };
}

/** What V8's allocation profiler sees being allocated, collected or not, while `work` runs. */
async function allocatedBytes(work: () => void): Promise<number> {
  const options = {
    samplingInterval: 32,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  };
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.startSampling', options);
  work();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  const bytesIn = (node: HeapProfiler.SamplingHeapProfileNode, inWork: boolean): number => {
    const counts = inWork || node.callFrame.functionName === work.name;
    return node.children.reduce((sum, child) => sum + bytesIn(child, counts), counts ? node.selfSize : 0);
  };
  return bytesIn(profile.head, false);
}

async function garbage(name: string, runs: Run[]): Promise<Figure> {
  let playbacks = runs.map(startPlayback);
  const replayAll = () => {
    for (let i = 0; i < runs.length; i++) advance(playbacks[i], runs[i].ticks);
  };
  // The first few times through, V8 allocates its own notes on the code, and then the compiled code.
  for (let round = 0; round < WARM_UPS; round++) {
    replayAll();
    playbacks = runs.map(startPlayback);
  }
  const bytes = await allocatedBytes(replayAll);
  const control = await allocatedBytes(function startOne() {
    startPlayback(runs.at(-1)!);
  });
  return {
    name,
    measured: `${bytes} bytes in ${totalTicks(runs).toLocaleString('en')} ticks`,
    baseline: `${control.toLocaleString('en')} bytes to start one game`,
    target: { text: 'none', met: bytes === 0 },
  };
}

const benchmark: Benchmark = async (report) => {
  const classic = playRuns(() => ({}));
  // There are more of these mazes than the cache holds, so each is generated anew for every replay.
  const daily = playRuns((i) => ({ maze: dailyMaze(`${2030 + i}-01-01`) }));
  const hunter = playRuns(() => ({ rules: HUNTER, maze: hunterMaze(21, 35, randomId()) }));
  const arenas = Array.from({ length: 10 }, () => arenaMaze(randomId()));
  const rush = playRuns((i) => ({ rules: RUSH, maze: arenas[i % arenas.length] }));
  const freshRush = playRuns(() => ({ rules: RUSH }));

  report(verifySpeed('Verify Classic', classic, true));
  report(verifyBeside('Verify Daily, each maze generated afresh', daily, classic));
  report(verifyBeside('Verify Hunter at 21×35, each maze generated afresh', hunter, classic));
  report(verifyBeside('Verify Rush in ten mazes', rush, classic));
  report(verifyBeside('Verify Rush, each maze generated afresh', freshRush, classic));

  const largestMs = medianMs(() => loadMaze(hunterMaze(31, 45, randomId())));
  report({ name: 'Generate the largest maze', measured: `${largestMs.toFixed(2)} ms` });

  const { game } = replay(classic[0]);
  const copy = cloneGame(game);
  const copyMs = medianMs(() => {
    for (let i = 0; i < COPIES; i++) copyPosition(game, copy);
  });
  report({ name: 'Copy a position', measured: `${((copyMs / COPIES) * 1e6).toFixed(0)} ns` });

  report(await garbage('Garbage, Classic', classic));
  report(await garbage('Garbage, Hunter', hunter));
  const tour = golden.map(({ run }) => run).filter(({ rules }) => rules === TOUR);
  report(verifySpeed('Verify the Tour, each maze built afresh', tour));
  report(await garbage('Garbage, the Tour', tour));
  report(await garbage('Garbage, Rush', rush));
};

export default benchmark;
