import type { Role } from '../../shared/challenges/states.ts';
import type { DuelState } from '../../shared/duels/states.ts';
import type { Duel, RatingEntry } from '../../shared/protocol/duels.ts';

export type ContestKind = 'challenge' | 'duel' | 'round';

/** The run ids that are kept for a contest. A row is never removed, so no id serves twice. */
interface Attempts {
  /** A whole id, or the first half that a block of them shares. */
  id: string;
  contest: ContestKind;
  contest_id: string;
}

/** The sender is the opener. A score is copied from its run, which is erased if its player's account is. */
interface Duels {
  id: string;
  sender_id: string;
  receiver_id: string | null;
  rules: string;
  maze: string;
  relaxed: 0 | 1;
  /** Null for a rated duel. */
  unrated_reason: NonNullable<Duel['unratedReason']> | null;
  state: DuelState;
  code: string | null;
  sender_attempt_id: string;
  /** Drawn when the duel gets its receiver. */
  receiver_attempt_id: string | null;
  sender_score: number | null;
  receiver_score: number | null;
  /** It stays when a duel is voided, for the ratings to be replayed from. */
  outcome: Role | 'draw' | null;
  settled_by: NonNullable<Duel['settledBy']> | null;
  cancel_reason: NonNullable<Duel['cancelReason']> | null;
  created_at: number;
  deadline: number;
  /** When the reminder is due, then the deadline. Null once the duel is closed. */
  wake_at: number | null;
  closed_at: number | null;
}

/** A player's Glicko-2 figures after each move of their rating. An entry is never changed. */
interface RatingEntries {
  player_id: string;
  /** Counts from 1 for each player. */
  number: number;
  duel_id: string;
  kind: RatingEntry['kind'];
  rating: number;
  deviation: number;
  volatility: number;
  /** Between the rounded ratings before and after. */
  change: number;
  created_at: number;
}

export interface ContestTables {
  attempts: Attempts;
  duels: Duels;
  rating_entries: RatingEntries;
}
