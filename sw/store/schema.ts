// What a device keeps. Tabs of an older build go on using the database after an upgrade, so a new
// version may add stores, indexes and fields, and may never change or remove one.
import type { DBSchema } from 'idb';
import type { HeadToHead } from '../../shared/duels/head-to-head.ts';
import type { Mode } from '../../shared/maze-game/play-modes.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import type { League, Round } from '../../shared/protocol/leagues.ts';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Challenge, Notification, OwnProfile, User } from '../../shared/protocol/objects.ts';
import type { Explanation } from '../../shared/words/reasons.ts';

export const DATABASE_VERSION = 2;

/** Whose a record is: an account's id, or `GUEST`. */
export type Owner = string;
export const GUEST: Owner = 'guest';

/** How the last request ended. `intercepted` means that a sign-on proxy or a Wi-Fi portal answered it. */
export type Connection = 'online' | 'unreachable' | 'signed-out' | 'intercepted';

/** The requests that set a password or make a recovery code. */
export type Repeatable = 'register' | 'password' | 'recover' | 'recovery-code';

export interface Login {
  account: User | null;
  connection: Connection;
  /** The player signed out, and the server has not heard yet. */
  owesLogout: boolean;
  /** The account that was playing here until it was deleted. */
  deletedId?: Owner;
  /** Of the requests that have been tried, and have yet to succeed. */
  requestIds?: Partial<Record<Repeatable, string>>;
}

export interface Best {
  score: number;
  runId: string;
  /** Only a stage's best can be. */
  relaxed?: boolean;
}

export interface RecentGame {
  id: string;
  score: number;
  playedAt: string;
}

/** The player's record against one opponent, in confirmed results. */
export interface Rivalry {
  opponent: string;
  challenges: number;
  wins: number;
  losses: number;
  balance: number;
  /** The figures above are of challenges alone. */
  duels: HeadToHead & { count: number };
  /** When the latest challenge or duel between them was sent. */
  lastAt: string;
}

/** Kept up as objects arrive, so that opening the app reads none of them. They can always be counted again. */
export interface Tallies {
  bests: Partial<Record<Mode, Best>>;
  /** For each stage of the Tour, by its maze. */
  stageBests: Partial<Record<string, Best>>;
  /** The dates of the Daily mazes played, oldest first. */
  dailyDates: string[];
  /** For each kind of game, newest first. See `recent-games.ts`. */
  recentGames: Partial<Record<string, RecentGame[]>>;
  unread: number;
  /** The ids of the player's runs that the host has removed. */
  removedRuns: string[];
  /** By `usernameKey`. */
  rivalries: Map<string, Rivalry>;
}

/** One owner's standing, and place in the server's feed. */
export interface Summary extends Tallies {
  owner: Owner;
  profile: OwnProfile | null;
  cursor: string | null;
  /** The server has more changes than its last reply held. */
  behind: boolean;
  /** Starts at 1 and rises with each reset. What the server sends is stamped with it. */
  generation: number;
  /** The live challenges and duels whose attempts were begun on this device, by accepting or opening. */
  acceptedHere: string[];
  /** Why the server last put a mutation off. It holds while that mutation waits. */
  delay?: { mutationId: string; problem: Problem };
  /** How far the feed has been read with nothing dropped. See `coverage.ts`. */
  coverage?: { cursor: string; terms: string };
  /** Tells whether the tallies can be trusted. See `summary.ts`. */
  seal?: string;
}

/** Why something did not go through, to be worded by `explain`. */
export interface Problem extends Explanation {
  code: string;
}

export interface OutboxEntry {
  owner: Owner;
  /** The sending order. It goes below zero for runs that are queued ahead. */
  position: number;
  mutation: Mutation;
  queuedAt: string;
  /** Why the server refused it. Such an entry is never sent again: it waits for the player. */
  rejection?: Problem;
  /** When it last proved too large for the way to the server, even alone. */
  oversizedAt?: number;
  /** The owner again, on the entries that screens show one by one. See `putEntry`. */
  listedFor?: Owner;
}

export interface PlayedRun {
  run: Run;
  playedAt: string;
}

export interface OwnRun extends PlayedRun {
  owner: Owner;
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
    duelId?: string;
    roundId?: string;
    racedRunId?: string;
    pilot?: string;
    opponent?: string;
    returnTo?: string;
    /** It is played in the maze of a league's round, which Play again keeps. */
    isPractice?: boolean;
  };
  /** The player left it, or began another. It waits to be asked for, and does not come back at launch. */
  isLeft?: boolean;
}

/** The last reply to a GET request. */
export interface Copy<T = unknown> {
  value: T;
  fetchedAt: string;
}

type Key = [Owner, string];
type Generation = [Owner, number];
type Keys<Name extends string> = Record<Name, string[]>;

/** `upgrade.ts` gives the fields of each key and index. */
export interface Schema extends DBSchema {
  session: { key: 'current'; value: Login };
  accounts: { key: string; value: User };
  /** The first release writes fewer fields, so read them through `summaryIn`. */
  summaries: { key: Owner; value: Partial<Summary> };
  outbox: { key: [Owner, number]; value: OutboxEntry; indexes: { id: string; listedFor: Owner; runId: Key } };
  runs: { key: Key; value: OwnRun; indexes: { playedAt: Key; generation: Generation } };
  setAside: { key: [...Key, number]; value: PlayedRun & { owner: Owner } };
  /** A copy of each attempt that was played here. The first release overwrites one in `runs` with another device's. */
  spares: { key: Key; value: PlayedRun & { owner: Owner } };
  challenges: {
    key: Key;
    value: Mirrored<Challenge>;
    indexes: { generation: Generation } & Keys<
      'from' | 'to' | 'toInState' | 'closedAt' | 'runId' | 'attemptId' | 'code'
    >;
  };
  notifications: {
    key: Key;
    value: Mirrored<Notification>;
    indexes: { generation: Generation } & Keys<'createdAt' | 'challengeId' | 'duelId'>;
  };
  duels: {
    key: Key;
    value: Mirrored<Duel>;
    indexes: { generation: Generation } & Keys<'from' | 'to' | 'state' | 'attemptId' | 'maze' | 'code'>;
  };
  leagues: { key: Key; value: Mirrored<League>; indexes: { generation: Generation } };
  rounds: {
    key: Key;
    value: Mirrored<Round>;
    indexes: { generation: Generation } & Keys<'date' | 'endsAt' | 'attemptId' | 'maze'>;
  };
  progress: { key: Key; value: Progress & { owner: Owner; savedAt: number } };
  copies: { key: Key; value: Copy & { owner: Owner; path: string }; indexes: { fetchedAt: string } };
}

/** Every key that starts with this owner, and then with these parts. An array sorts after any number or string. */
export const ownedBy = (owner: Owner, ...parts: string[]): IDBKeyRange =>
  IDBKeyRange.bound([owner, ...parts], [owner, ...parts, []]);
