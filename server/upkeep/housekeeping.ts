import type { Services } from '../core/services.ts';
import { sweepLogins } from '../logins/expiry.ts';

/** Removes the logins and strikes that have run out. They count for nothing already: this frees their space. */
export function sweepExpired({ database, now }: Services): Promise<void> {
  return database.transaction(async (trx) => {
    await sweepLogins(trx, now());
    await trx.deleteFrom('strikes').where('expires_at', '<=', now()).execute();
  });
}
