// Opens the signed-in account's mirror for reading, with the outbox laid over it.
import { FIRST_RATING } from '../../shared/duels/rating.ts';
import type { User } from '../../shared/protocol/objects.ts';
import { read, type Reading, type Store } from './database.ts';
import { loginIn } from './login.ts';
import { kindOf } from './mutation-kinds.ts';
import type { Overlay } from './overlay.ts';
import { listedEntries } from './queue.ts';
import type { OutboxEntry, Summary } from './schema.ts';
import { summaryIn } from './summary.ts';

export interface Mirror extends Overlay {
  summary: Summary;
  /** The outbox, without the runs that are simply waiting. */
  entries: OutboxEntry[];
}

export async function openMirror(tx: Reading, { id: owner, username }: User): Promise<Mirror> {
  const [summary, entries] = await Promise.all([summaryIn(tx, owner), listedEntries(tx, owner)]);
  const profile = summary.profile ?? {
    username,
    points: 0,
    challengesSent: 0,
    challengesWon: 0,
    rating: FIRST_RATING,
    provisional: true,
    ratedDuels: 0,
    blocked: [],
  };
  const mirror: Mirror = {
    tx,
    owner,
    profile,
    summary,
    entries,
    challenges: new Map(),
    duels: new Map(),
    readIds: new Set(),
  };
  for (const entry of entries) {
    const { mutation, queuedAt, rejection } = entry;
    const kind = kindOf(mutation);
    await (rejection ? kind.recall(mirror, mutation, entry) : kind.foresee(mirror, mutation, queuedAt));
  }
  return mirror;
}

/** A guest has no mirror, and gets `none`. */
export function readMirror<T>(store: Store, none: T, work: (mirror: Mirror) => Promise<T>): Promise<T> {
  return read(store, async (tx) => {
    const { account } = await loginIn(tx);
    return account ? work(await openMirror(tx, account)) : none;
  });
}

/** The values of the first `limit` records of a cursor that pass the test. */
export async function firstOf<T>(
  records: AsyncIterable<{ value: { value: T } }>,
  limit: number,
  passes: (value: T) => boolean = () => true,
): Promise<T[]> {
  const found: T[] = [];
  for await (const { value: record } of records) {
    if (passes(record.value) && found.push(record.value) === limit) break;
  }
  return found;
}

export const newestFirst = (a: { createdAt: string }, b: { createdAt: string }): number =>
  Date.parse(b.createdAt) - Date.parse(a.createdAt);

/** Stored contests as the outbox leaves them, and any others of the `changed` that belong with them. */
export function layOver<Contest extends { id: string }>(
  changed: Map<string, Contest>,
  stored: Contest[],
  belongs: (contest: Contest) => boolean,
): Contest[] {
  return [...stored.filter(({ id }) => !changed.has(id)), ...[...changed.values()].filter(belongs)];
}
