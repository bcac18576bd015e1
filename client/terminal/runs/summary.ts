export interface Result {
  score: number;
  level: number;
}

/** Mean, median and range of the scores, and how many games ended on each level. */
export function formatSummary(results: readonly Result[]): string {
  const scores = results.map(({ score }) => score).sort((a, b) => a - b);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const middle = (scores.length - 1) / 2;
  const median = (scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2;

  return [
    `Mean    ${Math.round(mean)}`,
    `Median  ${Math.round(median)}`,
    `Range   ${scores[0]} to ${scores.at(-1)}`,
    'Levels reached',
    ...levelBars(results),
  ].join('\n');
}

const LONGEST_BAR = 40;

function levelBars(results: readonly Result[]): string[] {
  const games = new Map<number, number>();
  for (const { level } of results) games.set(level, (games.get(level) ?? 0) + 1);
  const fullBar = Math.max(LONGEST_BAR, ...games.values());
  return [...games]
    .sort(([a], [b]) => a - b)
    .map(([level, count]) => {
      const bar = '#'.repeat(Math.ceil((count / fullBar) * LONGEST_BAR));
      return `${String(level).padStart(6)}  ${bar} ${count}`;
    });
}
