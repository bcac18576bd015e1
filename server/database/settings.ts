// The few facts that a server keeps about itself, each as JSON under a name.
import type { Db } from './database.ts';
import { type Placeholders, prepared } from './prepared.ts';

export interface Setting<Value> {
  read(db: Db): Promise<Value | undefined>;
  write(trx: Db, value: Value): Promise<void>;
  /** Writes only if it is unset. Of several processes, the first wins. */
  begin(trx: Db, value: Value): Promise<void>;
  /** Writes only if no other process has since `seen` was read, and says whether it did. */
  swap(trx: Db, seen: Value, value: Value): Promise<boolean>;
}

const selectValue = prepared((db, $: Placeholders<{ name: string }>) =>
  db.selectFrom('settings').select('value').where('name', '=', $.name),
);

export function setting<Value>(name: string): Setting<Value> {
  async function insert(trx: Db, content: Value, replaces: boolean): Promise<void> {
    const value = JSON.stringify(content);
    await trx
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) =>
        replaces ? conflict.column('name').doUpdateSet({ value }) : conflict.doNothing(),
      )
      .execute();
  }

  return {
    async read(db) {
      const row = (await selectValue(db, { name })).at(0);
      return row && JSON.parse(row.value);
    },
    write: (trx, value) => insert(trx, value, true),
    begin: (trx, value) => insert(trx, value, false),
    async swap(trx, seen, value) {
      const { numUpdatedRows } = await trx
        .updateTable('settings')
        .set({ value: JSON.stringify(value) })
        .where('name', '=', name)
        .where('value', '=', JSON.stringify(seen))
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },
  };
}
