// That in Rush skill outweighs luck.
import type { Tinypool } from 'tinypool';
import { arenaMaze } from '../../../shared/maze-game/mazes/names.ts';
import { randomId } from '../../support/runs.ts';
import { deviation, type Figure, mean, sum, whole } from '../report.ts';
import type { RushResult } from './pilot-jobs.ts';

const MAZES = 10;
const COPIES = 500;

/** From the weakest, with how many games each plays in each maze. */
const LADDER = [
  { player: 'walker', title: 'Random walker', games: 50 },
  { player: 'eater', title: 'Nearest-dot eater', games: 50 },
  { player: 'gator', title: 'Gator', games: 100 },
  { player: 'lookahead', title: 'Lookahead', games: 5 },
];

/** A list for each maze. */
type Scores = number[][];

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** Runs one of the functions of pilot-jobs.ts many times. */
export function repeat<Result>(
  pool: Tinypool,
  times: number,
  name: string,
  argument?: unknown,
): Promise<Result[]> {
  return Promise.all(Array.from({ length: times }, () => pool.run(argument, { name })));
}

function playerFigure(title: string, games: RushResult[]): Figure {
  const scores = games.map(({ score }) => score);
  const each = (key: keyof RushResult) => mean(games.map((game) => game[key])).toFixed(1);
  return {
    name: `${title}, ${whole(games.length)} games of Rush in ${MAZES} mazes`,
    measured:
      `mean ${whole(mean(scores))}, ${whole(Math.min(...scores))} to ${whole(Math.max(...scores))}; ` +
      `a game has ${each('halves')} halves, ${each('ghosts')} ghosts, ${each('caught')} times caught`,
  };
}

function luckFigure(scores: Scores): Figure {
  const shares = scores.map((inMaze) => deviation(inMaze) / mean(inMaze));
  return {
    name: "Gator's standard deviation within a maze, over its mean",
    measured: `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}, mean ${percent(mean(shares))}`,
    target: { text: 'at most 20% in each', met: shares.every((share) => share <= 0.2) },
  };
}

/** Every game of one against every game of the other in the same maze. */
function pairsFigure(name: string, stronger: Scores, weaker: Scores): Figure {
  const wins = stronger.flatMap((inMaze, maze) =>
    inMaze.flatMap((score) => weaker[maze].map((other) => Number(score > other))),
  );
  return {
    name,
    measured: `${percent(mean(wins))} of ${whole(wins.length)} pairs`,
    target: { text: '90%', met: mean(wins) >= 0.9 },
  };
}

async function copyingFigure(pool: Tinypool, mazes: string[]): Promise<Figure> {
  const matches: number[] = await Promise.all(
    mazes.map((maze) => pool.run({ maze, copies: COPIES }, { name: 'copyRushRun' })),
  );
  const worst = Math.max(...matches);
  return {
    name: `Inputs of a whole run by Gator in each maze, each under ${COPIES} other ids`,
    measured: `${sum(matches)} matches in all, ${worst} for the worst run`,
    target: { text: 'under 1% for each', met: worst < COPIES / 100 },
  };
}

export async function measureRush(pool: Tinypool, report: (figure: Figure) => void): Promise<void> {
  const mazes = Array.from({ length: MAZES }, () => arenaMaze(randomId()));
  report(await copyingFigure(pool, mazes));
  let weaker: { title: string; scores: Scores } | undefined;
  for (const { player, title, games } of LADDER) {
    const results = await Promise.all(
      mazes.map((maze) => repeat<RushResult>(pool, games, 'playRush', { player, maze })),
    );
    const scores = results.map((inMaze) => inMaze.map(({ score }) => score));
    report(playerFigure(title, results.flat()));
    if (player === 'gator') report(luckFigure(scores));
    if (weaker) report(pairsFigure(`${title} beats ${weaker.title}`, scores, weaker.scores));
    weaker = { title, scores };
  }
}
