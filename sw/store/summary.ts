import { modeOf } from '../../shared/maze-game/play-modes.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import type { Reading } from './database.ts';
import type { Owner, Summary } from './schema.ts';

export async function summaryIn(tx: Reading, owner: Owner): Promise<Summary> {
  const summary = await tx.objectStore('summaries').get(owner);
  return (
    summary ?? { owner, profile: null, cursor: null, behind: false, generation: 1, bests: {}, dailyDates: [] }
  );
}

/** Counts a run toward the bests and the Daily dates. Counting it again changes nothing. */
export function tally({ bests, dailyDates }: Summary, run: Run): void {
  const mode = modeOf(run);
  if (!mode) return;
  if (run.score > (bests[mode]?.score ?? 0)) bests[mode] = { score: run.score, runId: run.id };

  const date = mode === 'daily' && run.maze.split('/').at(-1);
  if (date && !dailyDates.includes(date)) {
    dailyDates.splice(dailyDates.findLastIndex((earlier) => earlier < date) + 1, 0, date);
  }
}
