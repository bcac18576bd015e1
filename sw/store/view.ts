import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Challenge, OwnProfile, User } from '../../shared/protocol/objects.ts';
import { STORE_WORDS } from '../../shared/words/en/store.ts';
import { say } from '../../shared/words/say.ts';
import { countStrayRuns } from './accounts.ts';
import { delayOf } from './batch.ts';
import { challengeOf } from './challenge-overlay.ts';
import { viewAccepted } from './challenges.ts';
import { read, type Reading, type Store } from './database.ts';
import type { DuelView } from './duel-result.ts';
import { viewDuelOf } from './duels.ts';
import { loginIn } from './login.ts';
import { type Mirror, openMirror } from './mirror-reading.ts';
import { kindOf } from './mutation-kinds.ts';
import { countUnread } from './notifications.ts';
import { type Connection, GUEST, type OutboxEntry, ownedBy, type Problem, type Tallies } from './schema.ts';
import { summaryIn } from './summary.ts';

export interface OutboxItem {
  mutation: Mutation;
  queuedAt: string;
  /** Why it cannot go on: one of the server's rejections, or `too_large`. */
  problem?: Problem;
  /** The challenge that a refused mutation answers, as it stands. */
  challenge?: Challenge;
  /** Likewise, its duel. */
  duel?: DuelView;
}

type ShownTallies = Omit<Tallies, 'removedRuns'>;

/** What is shown of the current player on every screen: the mirror, with the outbox laid over it. */
export interface View extends ShownTallies {
  /** Null for a guest. */
  account: User | null;
  connection: Connection;
  /** The account that was playing here until it was deleted. */
  deletedId?: string;
  /** How many mutations the server has yet to answer. For a guest, how many runs there are. */
  waiting: number;
  /** Why the server is putting some of them off. */
  delay?: Problem;
  /** Oldest first, without the runs that are simply waiting. */
  outbox: OutboxItem[];
  profile: OwnProfile | null;
  /** The part of the profile's points that the server has yet to confirm. */
  unconfirmedPoints: number;
  /** Runs that the account could adopt: the guest's, and those of a lost account of the same name. */
  strayRuns: number;
}

/** Reads no history, so it costs the same however long the player has played. */
export function readView(store: Store): Promise<View> {
  return read(store, async (tx) => {
    const { account, connection, deletedId } = await loginIn(tx);
    return {
      account,
      connection,
      deletedId,
      ...(await (account ? viewAccount(tx, account) : viewGuest(tx))),
    };
  });
}

type Standing = Omit<View, 'account' | 'connection'>;

async function viewGuest(tx: Reading): Promise<Standing> {
  const [summary, waiting] = await Promise.all([
    summaryIn(tx, GUEST),
    tx.objectStore('runs').count(ownedBy(GUEST)),
  ]);
  const none = { outbox: [], profile: null, unconfirmedPoints: 0, strayRuns: 0 };
  return { ...talliesOf(summary), ...none, waiting, delay: undefined };
}

async function viewAccount(tx: Reading, account: User): Promise<Standing> {
  const [mirror, entryCount, strayRuns] = await Promise.all([
    openMirror(tx, account),
    tx.objectStore('outbox').count(ownedBy(account.id)),
    countStrayRuns(tx, account),
  ]);
  const { summary, entries, profile } = mirror;
  const [outbox, unread, delay, accepted] = await Promise.all([
    Promise.all(entries.map((entry) => toItem(mirror, entry))),
    countUnread(mirror),
    delayOf(tx, summary),
    // While pages are to come, the profile may already hold a result that its challenge does not.
    summary.behind ? [] : viewAccepted(mirror),
  ]);
  const unconfirmedPoints = accepted.reduce((sum, { result }) => sum + result.points, 0);
  profile.points += unconfirmedPoints;

  const waiting = entryCount - entries.filter(({ rejection }) => rejection).length;
  return { ...talliesOf(summary), strayRuns, unread, waiting, delay, outbox, profile, unconfirmedPoints };
}

function talliesOf({ bests, stageBests, dailyDates, recentGames, unread, rivalries }: Tallies): ShownTallies {
  return { bests, stageBests, dailyDates, recentGames, unread, rivalries };
}

async function toItem(mirror: Mirror, entry: OutboxEntry): Promise<OutboxItem> {
  const { mutation, queuedAt, rejection, oversizedAt } = entry;
  const problem =
    rejection ?? (oversizedAt ? { code: 'too_large', message: say(STORE_WORDS.uploadRefused) } : undefined);
  const challengeId = problem && kindOf(mutation).challengeIn(mutation);
  const challenge = challengeId ? await challengeOf(mirror, challengeId) : undefined;
  const duel = problem && 'duelId' in mutation ? await viewDuelOf(mirror, mutation.duelId) : undefined;
  return { mutation, queuedAt, problem, challenge, duel };
}
