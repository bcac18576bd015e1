import type { Services } from '../core/services.ts';

/** Removes the logins and strikes that have run out. They count for nothing already: this frees their space. */
export function sweepExpired({ database, now }: Services): Promise<void> {
  return database.transaction(async (trx) => {
    await trx.deleteFrom('logins').where('expires_at', '<=', now()).execute();
    await trx.deleteFrom('strikes').where('expires_at', '<=', now()).execute();
  });
}
