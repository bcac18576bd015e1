// An earlier build drops the kinds of object that it does not know while its cursor moves on, and its
// worker may go on syncing under this build's page. So beside the cursor that all builds share, a
// summary has one that moves only when every kind was taken. The feed between the two is read again.
import { OBJECT_KINDS } from '../../shared/protocol/kinds.ts';
import type { Summary } from './schema.ts';

/** A new kind, or a reset that another build took in, means reading from the start. */
const termsOf = ({ generation }: Summary): string => [generation, ...OBJECT_KINDS].join();

export function coveredTo(summary: Summary): string | null {
  return summary.coverage?.terms === termsOf(summary) ? summary.coverage.cursor : null;
}

export function coverTo(summary: Summary, cursor: string): void {
  summary.coverage = { cursor, terms: termsOf(summary) };
}
