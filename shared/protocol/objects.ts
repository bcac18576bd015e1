// What the server tells a device. Browsers import only the types, so the schemas cost them nothing.
import * as v from 'valibot';
import { CHALLENGE_STATES } from '../challenges/states.ts';
import { AUDIENCES } from './audiences.ts';
import { formatFault } from './faults.ts';
import { ID_PATTERN, NOTIFICATION_KINDS } from './names.ts';

export const IdSchema = v.pipe(v.string(), v.regex(ID_PATTERN, formatFault('bad_id')));
export const TimeSchema = v.pipe(v.string(), v.isoTimestamp());
export const IntegerSchema = v.pipe(v.number(), v.integer());

/** What an error holds beside its code. */
export const ExplanationSchema = v.object({
  message: v.string(),
  reason: v.string(),
  params: v.record(v.string(), v.union([v.string(), v.number()])),
});

export const UserSchema = v.object({ id: IdSchema, username: v.string() });
export type User = v.InferOutput<typeof UserSchema>;

export const ProfileSchema = v.object({
  username: v.string(),
  displayName: v.optional(v.string()),
  points: IntegerSchema,
  challengesSent: IntegerSchema,
  challengesWon: IntegerSchema,
  rating: IntegerSchema,
  /** The rating is still uncertain: it rests on too few duels, or on none that is recent. */
  provisional: v.boolean(),
  ratedDuels: IntegerSchema,
  /** Won in leagues. Absent while there are none. */
  trophies: v.optional(IntegerSchema),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;

export const OwnProfileSchema = v.object({
  ...ProfileSchema.entries,
  blocked: v.array(v.string()),
  /** Present if the player may use the admin page. */
  admin: v.optional(v.literal(true)),
  /** Who may challenge or duel the player. Absent while anyone may. */
  challengesFrom: v.optional(v.picklist(AUDIENCES)),
});
export type OwnProfile = v.InferOutput<typeof OwnProfileSchema>;

export const RunSchema = v.object({
  id: IdSchema,
  rules: v.string(),
  maze: v.string(),
  ticks: IntegerSchema,
  inputs: v.string(),
  score: IntegerSchema,
  /** In a reply it is true or absent. */
  relaxed: v.optional(v.boolean()),
});

export const RecordedRunSchema = v.object({ ...RunSchema.entries, playedAt: TimeSchema });
export type RecordedRun = v.InferOutput<typeof RecordedRunSchema>;

export const PublicRunSchema = v.object({ ...RecordedRunSchema.entries, username: v.string() });
export type PublicRun = v.InferOutput<typeof PublicRunSchema>;

export const ChallengeSchema = v.object({
  id: IdSchema,
  from: v.string(),
  /** Null for an invitation that nobody has claimed. */
  to: v.nullable(v.string()),
  runId: IdSchema,
  rules: v.string(),
  maze: v.string(),
  stake: IntegerSchema,
  state: v.picklist(CHALLENGE_STATES),
  createdAt: TimeSchema,
  deadline: TimeSchema,
  /** The id that the attempt must be played under. The receiver alone sees it. */
  attemptId: v.optional(IdSchema),
  /** An invitation's code. The sender alone sees it. */
  code: v.optional(v.string()),
  /** When it was settled, declined, expired or cancelled. */
  closedAt: v.optional(TimeSchema),
  winner: v.optional(v.string()),
  settledBy: v.optional(v.picklist(['attempt', 'forfeit'])),
  attemptScore: v.optional(IntegerSchema),
  /** The attempt, once it has settled the challenge. Both players see it. */
  attemptRunId: v.optional(IdSchema),
  /** `host` called it off while it was live, and `voided` undid its result. */
  cancelReason: v.optional(v.picklist(['withdrawn', 'account_deleted', 'host', 'voided'])),
});
export type Challenge = v.InferOutput<typeof ChallengeSchema>;

export const NotificationSchema = v.object({
  id: IdSchema,
  kind: v.picklist(NOTIFICATION_KINDS),
  /** Only for the kinds that are about a challenge. */
  challengeId: v.optional(IdSchema),
  /** Only for the kinds that are about a duel. */
  duelId: v.optional(IdSchema),
  /** Only for the kinds that are about a league. */
  leagueId: v.optional(IdSchema),
  /** The number of the league's season that has ended. */
  season: v.optional(IntegerSchema),
  /** What a league was called when the player lost it. */
  leagueName: v.optional(v.string()),
  /** The run that the host removed. */
  runId: v.optional(IdSchema),
  createdAt: TimeSchema,
  read: v.boolean(),
});
export type Notification = v.InferOutput<typeof NotificationSchema>;
export type NotificationKind = Notification['kind'];

export const InviteSchema = v.object({
  from: v.string(),
  stake: IntegerSchema,
  rules: v.string(),
  maze: v.string(),
  runId: IdSchema,
});
export type Invite = v.InferOutput<typeof InviteSchema>;

const LeaderboardEntrySchema = v.object({
  rank: IntegerSchema,
  username: v.string(),
  score: IntegerSchema,
  /** Absent on the boards of points and of ratings. */
  runId: v.optional(IdSchema),
  /** Only on the board of ratings. */
  provisional: v.optional(v.boolean()),
});
export type LeaderboardEntry = v.InferOutput<typeof LeaderboardEntrySchema>;

export const LeaderboardSchema = v.object({
  entries: v.array(LeaderboardEntrySchema),
  me: v.nullable(LeaderboardEntrySchema),
});
export type Leaderboard = v.InferOutput<typeof LeaderboardSchema>;
