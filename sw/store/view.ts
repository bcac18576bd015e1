import { isLive } from '../../shared/challenges/states.ts';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import { NOTIFICATION_KINDS } from '../../shared/protocol/names.ts';
import type { Notification, OwnProfile, User } from '../../shared/protocol/objects.ts';
import { countStrayRuns } from './accounts.ts';
import { read, type Reading, type Store } from './database.ts';
import { type ChallengeView, layOver, type Mirror } from './overlay.ts';
import {
  type Connection,
  type OutboxEntry,
  ownedBy,
  type Owner,
  type OwnRun,
  type Reason,
  type Summary,
} from './schema.ts';
import { ownerOf, sessionIn } from './session.ts';
import { summaryIn } from './summary.ts';

export interface OutboxItem {
  mutation: Mutation;
  queuedAt: string;
  /** Why it cannot go on: one of the server's rejections, or `too_large`. */
  problem?: Reason;
}

/** All that the screens show of the current player: the mirror, with the outbox laid over it. */
export interface View extends Pick<Summary, 'bests' | 'dailyDates'> {
  /** Null for a guest. */
  account: User | null;
  connection: Connection;
  /** How many mutations the server has yet to answer. For a guest, how many runs there are. */
  waiting: number;
  /** Oldest first, without the runs that are simply waiting. */
  outbox: OutboxItem[];
  profile: OwnProfile | null;
  /** Sent and received, newest first. */
  challenges: ChallengeView[];
  /** Newest first. */
  notifications: Notification[];
  unread: number;
  /** Runs that the account could adopt: the guest's, and those of a lost account of the same name. */
  strayRuns: number;
}

const TOO_LARGE: Reason = {
  code: 'too_large',
  message: 'Something between you and the server refuses uploads this large. It is safe on this device.',
};

export const newestFirst = (a: { createdAt: string }, b: { createdAt: string }): number =>
  Date.parse(b.createdAt) - Date.parse(a.createdAt);

/** Reads only the few runs that the overlay needs, so it costs the same however many there are. */
export function readView(store: Store): Promise<View> {
  return read(store, async (tx) => {
    const { account, connection } = await sessionIn(tx);
    const owner = ownerOf({ account });
    const [summary, entries, entryCount, strayRuns] = await Promise.all([
      summaryIn(tx, owner),
      tx.objectStore('outbox').index('listedFor').getAll(owner),
      tx.objectStore(account ? 'outbox' : 'runs').count(ownedBy(owner)),
      account ? countStrayRuns(tx, account) : 0,
    ]);
    const mirror = account && (await readMirror(tx, account, summary));
    const unrejected = entries.filter((entry) => !entry.rejection);
    if (mirror) layOver(mirror, unrejected, await readRunsFor(tx, owner, mirror, entries));
    const notifications = [...(mirror?.notifications.values() ?? [])].toSorted(newestFirst);

    return {
      account,
      connection,
      waiting: entryCount - (entries.length - unrejected.length),
      outbox: entries.map(toItem),
      profile: mirror?.profile ?? null,
      challenges: [...(mirror?.challenges.values() ?? [])].toSorted(newestFirst),
      notifications,
      unread: notifications.filter((notification) => !notification.read).length,
      bests: summary.bests,
      dailyDates: summary.dailyDates,
      strayRuns,
    };
  });
}

async function readMirror(tx: Reading, { id, username }: User, { profile }: Summary): Promise<Mirror> {
  const [challenges, notifications] = await Promise.all([
    tx.objectStore('challenges').getAll(ownedBy(id)),
    tx.objectStore('notifications').getAll(ownedBy(id)),
  ]);
  const known = notifications.filter(({ value }) => NOTIFICATION_KINDS.includes(value.kind));
  return {
    profile: profile ?? { username, points: 0, challengesSent: 0, challengesWon: 0, blocked: [] },
    challenges: new Map(challenges.map(({ value }) => [value.id, value])),
    notifications: new Map(known.map(({ value }) => [value.id, value])),
  };
}

/** The runs that are being sent as challenges, and the attempts at live ones, unless they were rejected. */
async function readRunsFor(
  tx: Reading,
  owner: Owner,
  { challenges }: Mirror,
  entries: OutboxEntry[],
): Promise<Map<string, OwnRun>> {
  const ids = new Set<string>();
  for (const { state, attemptId } of challenges.values()) if (attemptId && isLive(state)) ids.add(attemptId);
  for (const { mutation, rejection } of entries) {
    if (mutation.type === 'challenge.send') ids.add(mutation.runId);
    if (mutation.type === 'run.record' && rejection) ids.delete(mutation.run.id);
  }
  const runs = await Promise.all([...ids].map((id) => tx.objectStore('runs').get([owner, id])));
  return new Map(runs.filter((own) => own !== undefined).map((own) => [own.run.id, own]));
}

function toItem({ mutation, queuedAt, rejection, oversizedAt }: OutboxEntry): OutboxItem {
  return { mutation, queuedAt, problem: rejection ?? (oversizedAt ? TOO_LARGE : undefined) };
}
