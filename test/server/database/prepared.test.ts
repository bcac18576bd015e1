import { sql } from 'kysely';
import { expect, expectTypeOf, test } from 'vitest';
import { type Placeholders, prepared } from '../../../server/database/prepared.ts';
import { startPgBouncer } from '../../support/pgbouncer.ts';
import { createWorld, sharedLocation } from '../../support/world.ts';

test('a placeholder is no value to the compiler, and cannot be turned into one', async () => {
  expectTypeOf<Placeholders<{ now: number }>['now']>().not.toExtend<number>();
  const { db } = await createWorld('sqlite');
  const query = prepared((db, $: Placeholders<{ now: number }>) =>
    db
      .selectFrom('logins')
      .select('id')
      .where('expires_at', '>', Number($.now) + 1),
  );
  await expect(query(db, { now: 0 })).rejects.toThrow('The placeholder now has no value');
});

test('PostgreSQL keeps the plan of a prepared query, except behind a pooler', async () => {
  const countPlans = prepared((db) =>
    db.selectNoFrom(sql<number>`(select count(*) from pg_prepared_statements)`.as('plans')),
  );
  const plansAt = async (location: string) =>
    countPlans((await createWorld('postgres', { location })).db, {});
  const location = await sharedLocation('postgres');
  expect(await plansAt(location)).toEqual([{ plans: 1 }]);
  expect(await plansAt(await startPgBouncer(location))).toEqual([{ plans: 0 }]);
});

test('on PostgreSQL, queries that share a round trip get their own answers, and fail alone', async () => {
  const { db } = await createWorld('postgres');
  const divide = prepared((db, $: Placeholders<{ by: number }>) =>
    db.selectNoFrom(sql`12 / ${$.by}`.as('part')),
  );
  const answers = await Promise.all(
    [3, 0, 6].map((by) => divide(db, { by }).catch(({ message }) => message)),
  );
  expect(answers).toEqual([[{ part: 4 }], 'division by zero', [{ part: 2 }]]);
});
