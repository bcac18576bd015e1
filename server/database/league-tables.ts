// A date here is one of the league's own time zone, such as `2026-03-02`.
import type { Reaction } from '../../shared/leagues/limits.ts';
import type { SeasonDays } from '../../shared/leagues/seasons.ts';
import type { RemovedLeague } from '../../shared/protocol/leagues.ts';

/** A row is never removed, so that a former member's devices can still be told what to drop. */
interface Leagues {
  id: string;
  /** Rises with every change that members must learn of. */
  version: number;
  /** Drawn for each version. */
  tag: number;
  /** When its day next turns, or a round closes. Null once the league is closed. */
  due_at: number | null;
  /** When the timer next has work here. Null while the league sleeps. */
  wake_at: number | null;
  name: string;
  owner_id: string;
  /** Null once the league is closed. */
  code: string | null;
  /** Its rounds' ids, mazes and attempts are derived from this. */
  secret: string;
  time_zone: string;
  first_date: string;
  season_days: SeasonDays;
  relaxed: 0 | 1;
  /** The date to which it has been turned. */
  today: string;
  /** When somebody last played or joined. */
  active_on: string;
  pushed_on: string;
}

/** The recent ones, which tell how far a device has come. */
interface LeagueVersions {
  league_id: string;
  tag: number;
  version: number;
  date: string;
}

interface LeagueMembers {
  league_id: string;
  player_id: string;
  state: 'member' | RemovedLeague['cause'];
  /** The date on which that state began. */
  since: string;
  /** Orders the members by when they joined. */
  seat: number;
  muted: 0 | 1;
  /** The league's code at the time when they were removed. */
  barred_code: string | null;
}

interface Rounds {
  league_id: string;
  date: string;
  opens_at: number;
  ends_at: number;
  deadline: number;
  /** How many members it had when it closed. Null while it is open. */
  field: number | null;
  /** The league's version at which it last changed. */
  version: number;
}

/** Copies what it needs from its run, which is erased if the player's account is. */
interface RoundResults {
  league_id: string;
  date: string;
  player_id: string;
  run_id: string;
  score: number;
  relaxed: 0 | 1;
  /** Null while the round is open. */
  points: number | null;
}

interface Reactions {
  league_id: string;
  date: string;
  from_id: string;
  to_id: string;
  reaction: Reaction;
}

/** Those that are final, and in which somebody played. */
interface Seasons {
  league_id: string;
  number: number;
  champion_id: string | null;
  improved_id: string | null;
  /** JSON: each member's id and points by day, in the order of the table. */
  lines: string;
}

export interface LeagueTables {
  leagues: Leagues;
  league_versions: LeagueVersions;
  league_members: LeagueMembers;
  rounds: Rounds;
  round_results: RoundResults;
  reactions: Reactions;
  seasons: Seasons;
}
