import { medalFor } from '../../../shared/tour/medals.ts';

export interface Result {
  score: number;
  level: number;
}

/** Mean, median and range of the scores, and how many games ended on each level, or won each of a stage's medals. */
export function formatSummary(results: readonly Result[], stage?: number): string {
  const scores = results.map(({ score }) => score).sort((a, b) => a - b);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const middle = (scores.length - 1) / 2;
  const median = (scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2;

  return [
    `Mean    ${Math.round(mean)}`,
    `Median  ${Math.round(median)}`,
    `Range   ${scores[0]} to ${scores.at(-1)}`,
    ...(stage ? ['Medals', ...medalBars(scores, stage)] : ['Levels reached', ...levelBars(results)]),
  ].join('\n');
}

const LONGEST_BAR = 40;

function levelBars(results: readonly Result[]): string[] {
  const levels = results.map(({ level }) => level).sort((a, b) => a - b);
  return bars(levels.map(String));
}

function medalBars(sortedScores: readonly number[], stage: number): string[] {
  return bars(sortedScores.map((score) => medalFor(stage, score) ?? 'none'));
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
