// The first release's app names no stake. If it sends a challenge along with the run, and that run's id
// proves to be another run's, then the score that it sent is the stake that its player meant.
import type { Deferral, Verdict } from '../core/verdict.ts';
import type { Reading } from './read.ts';

/** The scores of a batch's runs that were refused with `id_taken`, by id. */
export type DisplacedRuns = Map<string, number>;

export function noteIfDisplaced(
  runs: DisplacedRuns,
  { content }: Reading,
  outcome: Verdict | Deferral,
): void {
  if ('status' in content || content.type !== 'run.record') return;
  if (outcome.status === 'rejected' && outcome.error.code === 'id_taken')
    runs.set(content.run.id, content.run.score);
}

export function withStakeMeant(runs: DisplacedRuns, content: Reading['content']): Reading['content'] {
  if (runs.size === 0 || 'status' in content || content.type !== 'challenge.send') return content;
  return { ...content, stake: content.stake ?? runs.get(content.runId) };
}
