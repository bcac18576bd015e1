// What is too large or too rarely needed for the snapshot.
import type { Run } from '../../../shared/maze-game/run.ts';
import type { ArgumentsOf, GetRouteName, ReplyOf, RouteName } from '../../../shared/protocol/routes.ts';
import { ApiError, request } from '../../../sw/store/api.ts';
import * as copies from '../../../sw/store/copies.ts';
import * as runs from '../../../sw/store/runs.ts';
import { currentOwner, store } from './page-store.ts';

/** Calls the server. It always ends, and fails only with an `ApiError`, whose message is fit to show. */
export function api<Name extends RouteName>(name: Name, ...input: ArgumentsOf<Name>): Promise<ReplyOf<Name>> {
  return request(store, name, ...input);
}

/** The reply that `fetchCopy` last got, to show while it fetches another or when it fails. */
export async function getCopy<Name extends GetRouteName>(
  name: Name,
  ...input: ArgumentsOf<Name>
): Promise<copies.CopyOf<Name> | undefined> {
  return copies.getCopy(store, await currentOwner(), name, ...input);
}

/** Like a GET through `api`, and keeps the reply. */
export async function fetchCopy<Name extends GetRouteName>(
  name: Name,
  ...input: ArgumentsOf<Name>
): Promise<copies.CopyOf<Name>> {
  return copies.fetchCopy(store, await currentOwner(), name, ...input);
}

/** The player's latest runs, newest first. */
export async function listRuns(limit: number): Promise<runs.ListedRun[]> {
  return runs.listRuns(store, await currentOwner(), limit);
}

/** A finished run of the player's, without the network. Where storage is blocked there are none. */
export async function findOwnRun(id: string): Promise<Run | undefined> {
  return runs.findOwnRun(store, await currentOwner(), id).catch(() => undefined);
}

/** Anybody's run: the player's own, a kept one, or else fetched and kept. Fails as `api` does. */
export async function getRun(id: string): Promise<runs.FoundRun> {
  return runs.getRun(store, await currentOwner(), id).catch(fetchIfStorageFailed(id));
}

/** Like `getRun` for another player's run, once the server has been asked whose it is. */
export async function recheckRun(id: string): Promise<runs.FoundRun> {
  return runs.recheckRun(store, await currentOwner(), id).catch(fetchIfStorageFailed(id));
}

function fetchIfStorageFailed(id: string): (error: unknown) => Promise<runs.FoundRun> {
  return (error) => (error instanceof ApiError ? Promise.reject(error) : api('GET /runs/:id', { id }));
}

/** What stands for the run in a link: its id, unless another device's attempt has taken that. */
export async function addressOfRun(run: Run): Promise<string> {
  return runs.addressOfRun(store, await currentOwner(), run);
}
