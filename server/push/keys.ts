import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Database } from '../database/database.ts';

const SETTING = 'push_keys';

/**
 * The keys that name this server to push services, made on first start. Every subscription is bound
 * to them, so they live in the database, where all processes and every backup have them.
 */
export function loadPushKeys(database: Database): Promise<VapidKeys> {
  return database.transaction(async (trx) => {
    await trx
      .insertInto('settings')
      .values({ name: SETTING, value: JSON.stringify(generateVAPIDKeys()) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { value } = await trx
      .selectFrom('settings')
      .select('value')
      .where('name', '=', SETTING)
      .executeTakeFirstOrThrow();
    return JSON.parse(value);
  });
}
