import { expect, expectTypeOf, test } from 'vitest';
import { type Placeholders, prepared } from '../../../server/database/prepared.ts';
import { createWorld } from '../../support/world.ts';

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
