import type { Handler } from 'hono';
import type { Services } from '../core/services.ts';

/**
 * 200 while the database answers, otherwise 503, so that a load balancer passes this process over.
 * A failing backup is no reason to turn players away, so it only adds a warning for a monitor to find.
 */
export function healthCheck({ database, log }: Services, isBackupFailing: () => boolean): Handler {
  return async (context) => {
    context.header('cache-control', 'no-store');
    try {
      await database.db.selectFrom('settings').select('name').limit(1).execute();
      return context.json({ status: 'ok', warning: isBackupFailing() ? 'backup_failing' : undefined });
    } catch (err) {
      log.error({ err }, 'health check failed');
      return context.json({ error: { code: 'unavailable', message: 'The database does not answer.' } }, 503);
    }
  };
}
