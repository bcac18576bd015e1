// The tables as they are after every migration. Times are milliseconds since 1970.
import type { Generated, Selectable } from 'kysely';
import type { ChallengeState, Role } from '../../shared/challenges/states.ts';
import type { Audience } from '../../shared/protocol/audiences.ts';
import type { Challenge, NotificationKind } from '../../shared/protocol/objects.ts';
import type { ContestTables } from './contest-tables.ts';
import type { ModerationTables } from './moderation-tables.ts';
import type { GettingInTables } from './getting-in-tables.ts';
import type { LeagueTables } from './league-tables.ts';

/** A row is never removed, so that a name is never reused and the ledger keeps both of its sides. */
interface Players {
  id: string;
  username: string;
  username_key: string;
  /** Null once the account is deleted. */
  password_hash: string | null;
  /** The SHA-256 of the id of the request that set the password, if it had one. */
  password_request: string | null;
  status: 'active' | 'disabled' | 'deleted';
  /** The sum of the player's ledger entries. */
  points: number;
  challenges_sent: number;
  challenges_won: number;
  /** Won in leagues. */
  trophies: Generated<number>;
  /** These three follow from the player's rating entries. The rating is the last one's, rounded. */
  rating: Generated<number>;
  provisional: Generated<0 | 1>;
  rated_duels: Generated<number>;
  display_name: string | null;
  /** The display name as a search sees it. */
  display_key: string | null;
  challenges_from: Generated<Audience>;
  is_admin: Generated<0 | 1>;
  /** The version of their feed down from which others have yet to hear of a change to their name or status. */
  retell_from: Generated<number>;
  created_at: number;
}

interface Logins {
  /** The SHA-256 of the cookie, so that a leaked backup signs nobody in. */
  id: string;
  player_id: string;
  expires_at: number;
  browser: string | null;
  system: string | null;
  /** Null on a login of the first release. */
  created_at: number | null;
  /** Written down once a day at most. */
  used_at: Generated<number>;
}

/** Goes with its login, so signing out stops push. */
interface PushSubscriptions {
  endpoint: string;
  login_id: string;
  player_id: string;
  p256dh: string;
  auth: string;
  /** Of the app on that device. The first release named none, and is English. */
  language: string | null;
  created_at: number;
}

interface Runs {
  id: string;
  player_id: string;
  rules: string;
  maze: string;
  ticks: number;
  score: number;
  played_at: number;
  recorded_at: number;
  inputs: string;
  relaxed: 0 | 1;
  /** Whatever shows runs to others must leave these out: see `attempts/seals.ts`. */
  sealed: Generated<0 | 1>;
}

/** Each player's best run on each leaderboard of scores. */
interface Bests {
  player_id: string;
  board: string;
  score: number;
  run_id: string;
  recorded_at: number;
}

/** Copies what it needs from its run, which is erased if the sender's account is. */
interface Challenges {
  id: string;
  sender_id: string;
  receiver_id: string | null;
  run_id: string;
  rules: string;
  maze: string;
  stake: number;
  state: ChallengeState;
  code: string | null;
  /** Drawn when the challenge gets its receiver. */
  attempt_id: string | null;
  /** Null on a settled challenge means a forfeit. */
  attempt_score: number | null;
  winner: Role | null;
  cancel_reason: NonNullable<Challenge['cancelReason']> | null;
  created_at: number;
  deadline: number;
  /** When the reminder is due, then the deadline. Null once the challenge is closed. */
  wake_at: number | null;
  closed_at: number | null;
}

/** One entry for each settled challenge, and an opposite one if it is voided. None is ever changed. */
interface Ledger {
  challenge_id: string;
  winner_id: string;
  loser_id: string;
  stake: number;
  created_at: number;
}

interface Notifications {
  player_id: string;
  id: string;
  kind: NotificationKind;
  /** The object that it is about, if any. The notification's kind says what kind of object that is. */
  subject_id: string | null;
  created_at: number;
  read_at: number | null;
  /** As JSON, those of its fields that the object could not give later. */
  particulars: string | null;
}

interface Blocks {
  player_id: string;
  blocked_id: string;
}

/** The feed that a player's devices follow. */
interface Changes {
  player_id: string;
  /** Counts from 1 for each player. */
  version: number;
  /** Random, so that a cursor from before a rollback never matches the version that replaced it. */
  tag: string;
  /** JSON: the id of each object that changed, by its kind. */
  objects: string;
  /** The size of those that can be large, so that a page is measured before it is read. */
  bytes: number;
}

interface Receipts {
  player_id: string;
  mutation_id: string;
  /** The result, as JSON. */
  verdict: string;
}

/** What a player has added to the database on the last day that they added anything. */
interface Allowances {
  player_id: string;
  /** Days since 1970. */
  day: number;
  bytes: number;
}

/** Work that has been promised and is not finished. */
interface Errands {
  kind: 'decline' | 'erase' | 'retell' | 'unstake' | 'poke';
  player_id: string;
  /** The sender whose challenges are being declined, the run whose stakes are being undone, or else the player. */
  subject_id: string;
}

/** Tries counted against a rate limit, here so that every process sees them. */
interface Strikes {
  key: string;
  count: number;
  expires_at: number;
}

interface Settings {
  name: string;
  value: string;
}

export interface Schema extends GettingInTables, ContestTables, LeagueTables, ModerationTables {
  players: Players;
  logins: Logins;
  push_subscriptions: PushSubscriptions;
  runs: Runs;
  bests: Bests;
  challenges: Challenges;
  ledger: Ledger;
  notifications: Notifications;
  blocks: Blocks;
  changes: Changes;
  receipts: Receipts;
  allowances: Allowances;
  errands: Errands;
  strikes: Strikes;
  settings: Settings;
}

export type Row<Table extends keyof Schema> = Selectable<Schema[Table]>;
