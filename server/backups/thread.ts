// What the daily backup does off the main thread, where reading a whole database holds up no request.
import { explainFailure, isDamage } from '../base/failures.ts';
import { checkedSnapshot } from './snapshot.ts';

export interface Job {
  source: string;
  target: string;
}

/** Returns what is wrong with the database, if anything. */
export default function backUp({ source, target }: Job): Promise<string | undefined> {
  return checkedSnapshot(source, target).catch((error: unknown) => {
    if (isDamage(error)) return 'SQLite cannot read it.';
    // SQLite's own errors do not survive the trip between threads.
    throw new Error(explainFailure(error));
  });
}
