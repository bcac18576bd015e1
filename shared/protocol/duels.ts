import * as v from 'valibot';
import { CHALLENGE_STATES } from '../challenges/states.ts';
import { IdSchema, IntegerSchema, TimeSchema } from './objects.ts';

/** As one of its two players sees it. A score and a run's id are absent until it has arrived, and while it is sealed. */
export const DuelSchema = v.object({
  id: IdSchema,
  from: v.string(),
  /** Null for a link that nobody has claimed. */
  to: v.nullable(v.string()),
  rules: v.string(),
  maze: v.string(),
  state: v.picklist(CHALLENGE_STATES),
  rated: v.boolean(),
  /** `asked` is the opener's `rated: false`, and `played_first` an attempt that came before the duel. */
  unratedReason: v.optional(v.picklist(['relaxed', 'link', 'played_first', 'asked', 'daily_limit'])),
  relaxed: v.boolean(),
  createdAt: TimeSchema,
  deadline: TimeSchema,
  /** The id that one's own attempt must be played under. */
  attemptId: IdSchema,
  /** A link's code. The opener alone sees it. */
  code: v.optional(v.string()),
  fromScore: v.optional(IntegerSchema),
  fromRunId: v.optional(IdSchema),
  toScore: v.optional(IntegerSchema),
  toRunId: v.optional(IdSchema),
  /** When it was settled, declined, expired or cancelled. */
  closedAt: v.optional(TimeSchema),
  /** Once it is settled. Null in a draw. */
  winner: v.optional(v.nullable(v.string())),
  settledBy: v.optional(v.picklist(['attempts', 'forfeit'])),
  /** What it did to one's own rating, and where that left it. */
  ratingChange: v.optional(IntegerSchema),
  ratingAfter: v.optional(IntegerSchema),
  /** `host` called it off while it was live, and `voided` undid its result. */
  cancelReason: v.optional(v.picklist(['withdrawn', 'account_deleted', 'host', 'voided'])),
});
export type Duel = v.InferOutput<typeof DuelSchema>;

/** It leaves out the maze, which nobody sees before they play. */
export const DuelInviteSchema = v.object({
  from: v.string(),
  rules: v.string(),
  relaxed: v.boolean(),
  deadline: TimeSchema,
});
export type DuelInvite = v.InferOutput<typeof DuelInviteSchema>;

/** One move of a player's rating: a duel's result, or the host taking that back. */
export const RatingEntrySchema = v.object({
  duelId: IdSchema,
  kind: v.picklist(['result', 'void']),
  change: IntegerSchema,
  rating: IntegerSchema,
  createdAt: TimeSchema,
});
export type RatingEntry = v.InferOutput<typeof RatingEntrySchema>;

const aboutDuel = { id: IdSchema, duelId: IdSchema };

export const DUEL_MUTATIONS = [
  v.object({
    type: v.literal('duel.open'),
    ...aboutDuel,
    attemptId: IdSchema,
    /** Null makes a link. */
    to: v.nullable(v.string()),
    /** False asks for an unrated duel. Otherwise the server decides. */
    rated: v.optional(v.boolean()),
    relaxed: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('duel.accept'), ...aboutDuel }),
  v.object({ type: v.literal('duel.decline'), ...aboutDuel }),
  v.object({ type: v.literal('duel.cancel'), ...aboutDuel }),
] as const;
