import { findDamage, replayRuns } from '../backups/audit.ts';
import { countOf } from '../base/wording.ts';
import type { StorageFlags } from './flags.ts';
import { showProgress } from './progress.ts';
import { withExistingDatabase } from './storage.ts';

export async function check(flags: StorageFlags): Promise<void> {
  await withExistingDatabase(flags, async ({ database }) => {
    console.error('Checking the database, the ledger and the ratings');
    const findings = await findDamage(database);

    const { runs } = await database.db
      .selectFrom('runs')
      .select((eb) => eb.fn.countAll<number>().as('runs'))
      .executeTakeFirstOrThrow();
    const advance = showProgress('Replaying runs', runs);
    for await (const finding of replayRuns(database.db)) {
      if (finding) findings.push(finding);
      advance(1);
    }

    for (const finding of findings) console.log(finding);
    if (findings.length > 0) throw new Error(`Found ${countOf(findings.length, 'problem')}.`);
    console.log(
      `OK: the database is sound, all points sum to zero, and ${countOf(runs, 'run')} replayed correctly.`,
    );
  });
}
