import { type Store, writeQuietly } from './database.ts';
import { loginIn } from './login.ts';
import { randomId } from './random-id.ts';
import type { Repeatable } from './schema.ts';

/** Gives every try at a request the same id until one succeeds, even across a reload, so that the server knows a repeat. */
export async function underOneId<Reply>(
  store: Store,
  kind: Repeatable,
  send: (requestId: string) => Promise<Reply>,
): Promise<Reply> {
  const reply = await send(await changeId(store, kind, (id = randomId()) => id));
  await changeId(store, kind, () => undefined);
  return reply;
}

function changeId<Id extends string | undefined>(
  store: Store,
  kind: Repeatable,
  change: (id?: string) => Id,
): Promise<Id> {
  return writeQuietly(store, async (tx) => {
    const login = await loginIn(tx);
    const id = change(login.requestIds?.[kind]);
    await tx
      .objectStore('session')
      .put({ ...login, requestIds: { ...login.requestIds, [kind]: id } }, 'current');
    return id;
  });
}
