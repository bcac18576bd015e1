// What a device keeps. Tabs of an older build go on using the database after an upgrade, so a new
// version may add stores, indexes and fields, and may never change or remove one.
import type { DBSchema, IDBPDatabase } from 'idb';
import type { Mode } from '../../shared/maze-game/play-modes.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Challenge, Notification, OwnProfile, User } from '../../shared/protocol/objects.ts';

export const DATABASE_VERSION = 1;

/** Whose a record is: an account's id, or `GUEST`. */
export type Owner = string;
export const GUEST: Owner = 'guest';

/** How the last request ended. `intercepted` means that a sign-on proxy or a Wi-Fi portal answered it. */
export type Connection = 'online' | 'unreachable' | 'signed-out' | 'intercepted';

export interface Session {
  account: User | null;
  connection: Connection;
  /** The player signed out, and the server has not heard yet. */
  owesLogout: boolean;
}

/** One owner's standing, kept up as runs arrive, so that opening the app reads none of them. */
export interface Summary {
  owner: Owner;
  profile: OwnProfile | null;
  cursor: string | null;
  /** The server has more changes than its last reply held. */
  behind: boolean;
  /** Starts at 1 and rises with each reset. What the server sends is stamped with it. */
  generation: number;
  bests: Partial<Record<Mode, { score: number; runId: string }>>;
  /** The dates of the Daily mazes played, oldest first. */
  dailyDates: string[];
}

export interface Reason {
  code: string;
  message: string;
}

export interface OutboxEntry {
  owner: Owner;
  /** The sending order. It goes below zero for runs that are queued ahead. */
  position: number;
  mutation: Mutation;
  queuedAt: string;
  /** Why the server refused it. Such an entry is never sent again: it waits for the player. */
  rejection?: Reason;
  /** When it last proved too large for the way to the server, even alone. */
  oversizedAt?: number;
  /** The owner again, on the entries that screens show one by one. See `putEntry`. */
  listedFor?: Owner;
}

export interface OwnRun {
  owner: Owner;
  run: Run;
  playedAt: string;
  /** Absent until the server acknowledges the run, then 0 until the server sends it back. */
  generation?: number;
}

interface Mirrored<T> {
  owner: Owner;
  generation: number;
  value: T;
}

/** An unfinished game: the run so far, and what it is played for. */
export interface Progress {
  run: Run;
  context: {
    challengeId?: string;
    racedRunId?: string;
    pilot?: string;
    opponent?: string;
    returnTo?: string;
  };
}

/** The last reply to a GET request. */
export interface Copy<T = unknown> {
  value: T;
  fetchedAt: string;
}

type Key = [Owner, string];

export interface Schema extends DBSchema {
  session: { key: 'current'; value: Session };
  accounts: { key: string; value: User };
  summaries: { key: Owner; value: Summary };
  outbox: { key: [Owner, number]; value: OutboxEntry; indexes: { id: string; listedFor: Owner } };
  runs: { key: Key; value: OwnRun; indexes: { playedAt: Key; generation: [Owner, number] } };
  challenges: { key: Key; value: Mirrored<Challenge> };
  notifications: { key: Key; value: Mirrored<Notification> };
  progress: { key: Key; value: Progress & { owner: Owner; savedAt: number } };
  copies: { key: Key; value: Copy & { owner: Owner; path: string }; indexes: { fetchedAt: string } };
}

export function upgrade(database: IDBPDatabase<Schema>, oldVersion: number): void {
  if (oldVersion < 1) createStores(database);
}

function createStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore('session');
  database.createObjectStore('accounts', { keyPath: 'id' });
  database.createObjectStore('summaries', { keyPath: 'owner' });
  const outbox = database.createObjectStore('outbox', { keyPath: ['owner', 'position'] });
  outbox.createIndex('id', 'mutation.id', { unique: true });
  outbox.createIndex('listedFor', 'listedFor');
  const runs = database.createObjectStore('runs', { keyPath: ['owner', 'run.id'] });
  runs.createIndex('playedAt', ['owner', 'playedAt']);
  runs.createIndex('generation', ['owner', 'generation']);
  database.createObjectStore('challenges', { keyPath: ['owner', 'value.id'] });
  database.createObjectStore('notifications', { keyPath: ['owner', 'value.id'] });
  database.createObjectStore('progress', { keyPath: ['owner', 'run.id'] });
  database.createObjectStore('copies', { keyPath: ['owner', 'path'] }).createIndex('fetchedAt', 'fetchedAt');
}

/** Every key that starts with this owner. An array sorts after any number or string. */
export const ownedBy = (owner: Owner): IDBKeyRange => IDBKeyRange.bound([owner], [owner, []]);
