import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Database } from '../database/database.ts';
import { setting } from '../database/settings.ts';

const storedKeys = setting<VapidKeys>('push_keys');

/**
 * The keys that name this server to push services, made on first start. Every subscription is bound
 * to them, so they live in the database, where all processes and every backup have them.
 */
export function loadPushKeys(database: Database): Promise<VapidKeys> {
  return database.transaction(async (trx) => {
    await storedKeys.begin(trx, generateVAPIDKeys());
    return (await storedKeys.read(trx))!;
  });
}
