// The last reply to a GET request, kept for when there is no network: leaderboards, profiles, others' runs.
import { fillPath } from '../../shared/protocol/addresses.ts';
import { DELETED_NAME } from '../../shared/protocol/names.ts';
import type { ArgumentsOf, GetRouteName, ReplyOf } from '../../shared/protocol/routes.ts';
import { callOf, request } from './api.ts';
import { read, type Store, writeQuietly, type Writing } from './database.ts';
import type { Copy, Owner } from './schema.ts';

export const MAX_COPIES = 500;

export type CopyOf<Name extends GetRouteName> = Copy<ReplyOf<Name>>;

export function getCopy<Name extends GetRouteName>(
  store: Store,
  owner: Owner,
  name: Name,
  ...[input]: ArgumentsOf<Name>
): Promise<CopyOf<Name> | undefined> {
  const { path } = callOf(name, input);
  return read(store, (tx) => tx.objectStore('copies').get([owner, path])) as Promise<
    CopyOf<Name> | undefined
  >;
}

/** Calls the route and keeps the reply, in place of the oldest copy if there are too many. */
export async function fetchCopy<Name extends GetRouteName>(
  store: Store,
  owner: Owner,
  name: Name,
  ...input: ArgumentsOf<Name>
): Promise<CopyOf<Name>> {
  const { path } = callOf(name, input[0]);
  const copy = { value: await request(store, name, ...input), fetchedAt: new Date().toISOString() };
  await writeQuietly(store, async (tx) => {
    const copies = tx.objectStore('copies');
    await copies.put({ ...copy, owner, path });
    if ((await copies.count()) > MAX_COPIES) await (await copies.index('fetchedAt').openCursor())?.delete();
  }).catch(() => {
    // A full disk is no reason to withhold the reply.
  });
  return copy;
}

export const pathOfRun = (id: string): string => fillPath('/runs/:id', { id });

/** The replay stays, and the name of a player who deleted their account goes. */
export async function forgetPlayerOfRun(tx: Writing, owner: Owner, runId: string): Promise<void> {
  const copy = await tx.objectStore('copies').get([owner, pathOfRun(runId)]);
  if (copy)
    await tx
      .objectStore('copies')
      .put({ ...copy, value: { ...(copy.value as object), username: DELETED_NAME } });
}
