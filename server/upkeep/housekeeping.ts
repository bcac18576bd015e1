import type { Services } from '../core/services.ts';
import { sweepLogins } from '../logins/expiry.ts';
import { sweepReports } from '../reports/reports.ts';

/** Removes the logins, strikes and reports that have run out. They count for nothing already: this frees their space. */
export function sweepExpired({ database, now }: Services): Promise<void> {
  return database.transaction(async (trx) => {
    await sweepLogins(trx, now());
    await sweepReports(trx);
    await trx.deleteFrom('strikes').where('expires_at', '<=', now()).execute();
  });
}
