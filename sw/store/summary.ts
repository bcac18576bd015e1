import { HUNTER, type Run } from '../../shared/maze-game/run.ts';
import type { Reading } from './database.ts';
import type { Mode, Owner, Summary } from './schema.ts';

export async function summaryIn(tx: Reading, owner: Owner): Promise<Summary> {
  const summary = await tx.objectStore('summaries').get(owner);
  return (
    summary ?? { owner, profile: null, cursor: null, behind: false, generation: 1, bests: {}, dailyDates: [] }
  );
}

const dailyDateOf = (maze: string): string | undefined => /^daily\/\d+\/(.+)$/.exec(maze)?.[1];

/** Which of the player's bests a run or a challenge competes with. */
export function modeOf({ rules, maze }: Pick<Run, 'rules' | 'maze'>): Mode {
  if (rules === HUNTER) return 'hunter';
  return dailyDateOf(maze) ? 'daily' : 'classic';
}

/** Counts a run toward the bests and the Daily dates. Counting it again changes nothing. */
export function tally({ bests, dailyDates }: Summary, run: Run): void {
  const mode = modeOf(run);
  if (run.score > (bests[mode]?.score ?? 0)) bests[mode] = { score: run.score, runId: run.id };

  const date = dailyDateOf(run.maze);
  if (date && !dailyDates.includes(date)) {
    dailyDates.splice(dailyDates.findLastIndex((earlier) => earlier < date) + 1, 0, date);
  }
}
