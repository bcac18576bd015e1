import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { medalFor } from '../../../shared/tour/medals.ts';

export interface Result {
  score: number;
  level: number;
}

/** Mean, median and range of the scores, and how many games got how far in that kind of maze. */
export function formatSummary(results: readonly Result[], mazeName: string): string {
  const scores = results.map(({ score }) => score).sort((a, b) => a - b);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const middle = (scores.length - 1) / 2;
  const median = (scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2;

  return [
    `Mean    ${Math.round(mean)}`,
    `Median  ${Math.round(median)}`,
    `Range   ${scores[0]} to ${scores.at(-1)}`,
    ...reachLines(results, scores, mazeName),
  ].join('\n');
}

const LONGEST_BAR = 40;

function reachLines(results: readonly Result[], sortedScores: readonly number[], mazeName: string): string[] {
  const maze = parseMazeName(mazeName);
  if (maze?.kind === 'stage')
    return ['Medals', ...bars(sortedScores.map((score) => medalFor(maze.number, score) ?? 'none'))];
  const levels = results.map(({ level }) => level).sort((a, b) => a - b);
  return maze?.kind === 'arena'
    ? ['Halves cleared', ...bars(levels.map((level) => String(level - 1)))]
    : ['Levels reached', ...bars(levels.map(String))];
}

/** A bar for each different label, in the order in which they first come. */
function bars(labels: readonly string[]): string[] {
  const games = new Map<string, number>();
  for (const label of labels) games.set(label, (games.get(label) ?? 0) + 1);
  const fullBar = Math.max(LONGEST_BAR, ...games.values());
  return [...games].map(([label, count]) => {
    const bar = '#'.repeat(Math.ceil((count / fullBar) * LONGEST_BAR));
    return `${label.padStart(6)}  ${bar} ${count}`;
  });
}
