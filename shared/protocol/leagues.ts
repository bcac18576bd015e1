// What the server tells a member of their leagues. Each object is as that member may see it.
import * as v from 'valibot';
import { REACTIONS } from '../leagues/limits.ts';
import { SEASON_LENGTHS } from '../leagues/seasons.ts';
import { IdSchema, IntegerSchema, TimeSchema } from './objects.ts';

const DateSchema = v.pipe(v.string(), v.isoDate());
export const SeasonDaysSchema = v.picklist(SEASON_LENGTHS);
export const ReactionSchema = v.picklist(REACTIONS);

const TableRowSchema = v.object({
  username: v.string(),
  rank: IntegerSchema,
  points: IntegerSchema,
  /** The places gained, or if negative lost, through the latest day that has results. */
  movement: IntegerSchema,
  /** The points of each day of the season. Null if it was not played, or is sealed. */
  days: v.array(v.nullable(IntegerSchema)),
  /** The places in `days` of the rounds that do not count. */
  dropped: v.array(IntegerSchema),
});
export type TableRow = v.InferOutput<typeof TableRowSchema>;

const SeasonSchema = v.object({ number: IntegerSchema, firstDate: DateSchema, lastDate: DateSchema });

export const SeasonSummarySchema = v.object({
  ...SeasonSchema.entries,
  /** Null until the season is final, and if fewer than two members played. */
  champion: v.nullable(v.string()),
  mostImproved: v.nullable(v.string()),
});
export type SeasonSummary = v.InferOutput<typeof SeasonSummarySchema>;

export const PastSeasonSchema = v.object({
  ...SeasonSummarySchema.entries,
  /** False while a round of it is open, so that attempts may still arrive. */
  final: v.boolean(),
  table: v.array(TableRowSchema),
});
export type PastSeason = v.InferOutput<typeof PastSeasonSchema>;

export const LeagueSchema = v.object({
  id: IdSchema,
  name: v.string(),
  owner: v.string(),
  code: v.string(),
  timeZone: v.string(),
  /** The league's first day, from which its seasons are counted. */
  firstDate: DateSchema,
  seasonDays: SeasonDaysSchema,
  relaxed: v.boolean(),
  /** Whether it sends this member no pushes. */
  muted: v.boolean(),
  /** In the order in which they joined. */
  members: v.array(v.string()),
  season: SeasonSchema,
  table: v.array(TableRowSchema),
  /** The season before this one. Null in the first. */
  lastSeason: v.nullable(PastSeasonSchema),
});
export type League = v.InferOutput<typeof LeagueSchema>;

const ResultSchema = v.object({
  username: v.string(),
  score: IntegerSchema,
  /** Absent once its player has deleted their account. */
  runId: v.optional(IdSchema),
  points: IntegerSchema,
  relaxed: v.optional(v.literal(true)),
  /** How many members chose each. Absent while there are none. */
  reactions: v.optional(v.record(ReactionSchema, IntegerSchema)),
  myReaction: v.optional(ReactionSchema),
});
export type RoundResult = v.InferOutput<typeof ResultSchema>;

const RoundSchema = v.object({
  id: IdSchema,
  leagueId: IdSchema,
  date: DateSchema,
  rules: v.string(),
  maze: v.string(),
  opensAt: TimeSchema,
  /** The end of its day. */
  endsAt: TimeSchema,
  deadline: TimeSchema,
  closed: v.boolean(),
  attemptId: IdSchema,
  /** How many members have played it, which is never sealed. */
  played: IntegerSchema,
  /** Best first. Empty while sealed. */
  results: v.array(ResultSchema),
});
export type Round = v.InferOutput<typeof RoundSchema>;

/** The player is no member of it any more. A device drops the league, and all of its rounds. */
const RemovedLeagueSchema = v.object({
  id: IdSchema,
  removed: v.literal(true),
  cause: v.picklist(['left', 'removed', 'closed']),
});
export type RemovedLeague = v.InferOutput<typeof RemovedLeagueSchema>;

const RemovedRoundSchema = v.object({ id: IdSchema, leagueId: IdSchema, removed: v.literal(true) });

export const LEAGUE_LISTS = {
  leagues: v.array(v.union([LeagueSchema, RemovedLeagueSchema])),
  rounds: v.array(v.union([RoundSchema, RemovedRoundSchema])),
};

export const LeagueInviteSchema = v.object({
  name: v.string(),
  owner: v.string(),
  /** How many. */
  members: IntegerSchema,
  /** Only for a visitor who is a member already. */
  leagueId: v.optional(IdSchema),
});
export type LeagueInvite = v.InferOutput<typeof LeagueInviteSchema>;
