// Rate limits that are counted in the database, so that they hold across processes and restarts.
import { hash } from 'node:crypto';
import { hasLapsed, latestEnd } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import type { Services } from '../core/services.ts';
import { rateLimited, type WaitReason } from '../core/api-error.ts';

export interface Limit {
  /** What is being counted, and for whom. */
  key: string;
  max: number;
  windowMs: number;
}

/** Counts one try against each limit, or throws `rate_limited` and counts none. */
export async function addStrike(services: Services, reason: WaitReason, limits: Limit[]): Promise<void> {
  if (!services.options.rateLimit) return;
  await services.database.transaction(async (trx) => {
    const now = services.now();
    for (const limit of limits) {
      const { count, expires_at } = await increment(trx, limit, now);
      if (count > limit.max) throw rateLimited(reason, expires_at - now);
    }
  });
}

/** Throws `rate_limited` if any of these limits has no try left. It only reads. */
export async function refuseIfSpent(services: Services, reason: WaitReason, limits: Limit[]): Promise<void> {
  if (!services.options.rateLimit) return;
  const strikes = await services.database.db
    .selectFrom('strikes')
    .selectAll()
    .where('key', 'in', limits.map(storedKey))
    .execute();
  const now = services.now();
  for (const { key, count, expires_at } of strikes) {
    const { max, windowMs } = limits.find((limit) => storedKey(limit) === key)!;
    if (count >= max && !hasLapsed(expires_at, windowMs, now)) throw rateLimited(reason, expires_at - now);
  }
}

/**
 * Limits wrong guesses. A guess is counted before it is judged, so that a burst cannot slip past
 * the limit together, and is forgiven if it gave a result.
 */
export async function limitMisses<Result>(
  services: Services,
  reason: WaitReason,
  limits: Limit[],
  guess: () => Promise<Result | undefined>,
): Promise<Result | undefined> {
  await addStrike(services, reason, limits);
  let isMiss = false;
  try {
    const result = await guess();
    isMiss = result === undefined;
    return result;
  } finally {
    if (!isMiss && services.options.rateLimit)
      await services.database.transaction((trx) => forgive(trx, limits));
  }
}

async function increment(trx: Db, limit: Limit, now: number): Promise<{ count: number; expires_at: number }> {
  const key = storedKey(limit);
  await trx
    .deleteFrom('strikes')
    .where('key', '=', key)
    .where((where) =>
      where.or([
        where('expires_at', '<=', now),
        where('expires_at', '>', latestEnd(limit.windowMs, now)),
        where('count', '<=', 0),
      ]),
    )
    .execute();
  return trx
    .insertInto('strikes')
    .values({ key, count: 1, expires_at: now + limit.windowMs })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((row) => ({ count: row('strikes.count', '+', 1) })),
    )
    .returning(['count', 'expires_at'])
    .executeTakeFirstOrThrow();
}

async function forgive(trx: Db, limits: Limit[]): Promise<void> {
  for (const limit of limits) {
    await trx
      .updateTable('strikes')
      .set((row) => ({ count: row('count', '-', 1) }))
      .where('key', '=', storedKey(limit))
      .execute();
  }
}

/** Hashed, since a key holds an address and whatever was typed as a name: a password, by mistake. */
function storedKey({ key }: Limit): string {
  return hash('sha256', key);
}
