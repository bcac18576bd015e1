// How well the pilots play, and that a public replay cannot be copied. Scores need no quiet machine.
// With the word `rush` or `classic`, it measures only that part.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { CLASSIC, HUNTER } from '../../shared/maze-game/run.ts';
import { TICKS_PER_SECOND } from '../../shared/maze-game/state.ts';
import { withBundle } from './engine/bundle.ts';
import type { GameResult } from './engine/pilot-jobs.ts';
import { measureRush, repeat } from './engine/rush-figures.ts';
import { type Benchmark, deviation, type Figure, mean, median, sum, whole } from './report.ts';

const GOOD_RUNS = 20;
const COPIES = 1000;
const HUNTER_STARTS = 2000;

function scoreFigure(name: string, games: GameResult[], target?: number): Figure {
  const scores = games.map((game) => game.score);
  const interval = (1.96 * deviation(scores)) / Math.sqrt(games.length);
  const range = `${whole(Math.min(...scores))} to ${whole(Math.max(...scores))}`;
  return {
    name: `${name}, ${whole(games.length)} games of Classic`,
    measured: `mean ${whole(mean(scores))} ± ${whole(interval)} (95%), ${range}, median level ${median(games.map((game) => game.level))}`,
    target: target === undefined ? undefined : { text: whole(target), met: mean(scores) >= target },
  };
}

function budgetFigure(games: GameResult[]): Figure {
  const perTick = sum(games.map((game) => game.simulated)) / sum(games.map((game) => game.ticks));
  const most = Math.max(...games.map((game) => game.mostSimulated));
  return {
    name: 'Lookahead, simulated ticks per game tick',
    measured: `mean ${whole(perTick)}, at most ${whole(most)}`,
    target: { text: '2,000', met: most <= 2000 },
  };
}

async function copyingFigure(pool: Tinypool, rules: string, score: number): Promise<Figure> {
  const matches = await repeat<number>(pool, GOOD_RUNS, 'copyGoodRun', { rules, score, copies: COPIES });
  const worst = Math.max(...matches);
  return {
    name: `Inputs of ${GOOD_RUNS} runs of ${whole(score)} in ${rules}, each under ${whole(COPIES)} other ids`,
    measured: `${sum(matches)} matches in all, ${worst} for the worst run`,
    target: { text: 'under 1% for each', met: worst < COPIES / 100 },
  };
}

async function stillPlayerFigure(pool: Tinypool): Promise<Figure> {
  const ticks = await repeat<number>(pool, HUNTER_STARTS, 'ticksToCatchStillPlayer');
  const seconds = ticks.map((count) => count / TICKS_PER_SECOND);
  const longest = Math.max(...seconds);
  return {
    name: `Hunter's ghost reaches a still player, ${whole(HUNTER_STARTS)} starts in mazes of every size`,
    measured: `median ${median(seconds).toFixed(1)} s, longest ${longest.toFixed(1)} s`,
    target: { text: 'under 60 s', met: longest < 60 },
  };
}

async function measureClassic(pool: Tinypool, report: (figure: Figure) => void): Promise<void> {
  const play = (player: string, games: number) => repeat<GameResult>(pool, games, 'playClassic', player);
  report(await copyingFigure(pool, CLASSIC, 6000));
  report(await copyingFigure(pool, HUNTER, 3000));
  report(await stillPlayerFigure(pool));
  report(scoreFigure('Random walker', await play('walker', 1000)));
  report(scoreFigure('Nearest-dot eater', await play('eater', 1000)));
  report(scoreFigure('Gator', await play('gator', 1000), 20_000));
  const games = await play('lookahead', 50);
  report(scoreFigure('Lookahead', games, 150_000));
  report(budgetFigure(games));
}

const benchmark: Benchmark = (report, [part]) =>
  withBundle('pilot-jobs.ts', async (filename) => {
    const pool = new Tinypool({
      filename,
      minThreads: availableParallelism(),
      maxThreads: availableParallelism(),
    });
    try {
      if (part !== 'classic') await measureRush(pool, report);
      if (part !== 'rush') await measureClassic(pool, report);
    } finally {
      await pool.destroy();
    }
  });

export default benchmark;
