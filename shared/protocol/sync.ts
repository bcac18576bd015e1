import * as v from 'valibot';
import { DuelSchema } from './duels.ts';
import { DEFERRAL_CODES, NOTICES, REJECTION_CODES } from './errors.ts';
import type { ObjectKind } from './kinds.ts';
import { LEAGUE_LISTS } from './leagues.ts';
import type { Mutation } from './mutations.ts';
import {
  ChallengeSchema,
  ExplanationSchema,
  NotificationSchema,
  OwnProfileSchema,
  RecordedRunSchema,
} from './objects.ts';

/** The mutations are left unread here: each is validated alone, so that a bad one spoils no other. */
export const SyncRequestSchema = v.object({
  userId: v.string(),
  cursor: v.optional(v.nullable(v.string()), null),
  mutations: v.optional(v.array(v.unknown()), []),
});

export interface SyncRequest {
  userId: string;
  cursor: string | null;
  mutations: Mutation[];
}

/** A receipt that the first release wrote has only a message. */
const ReceiptExplanationSchema = v.partial(ExplanationSchema, ['reason', 'params']);

const MutationResultSchema = v.variant('status', [
  v.object({
    id: v.string(),
    status: v.literal('applied'),
    /** The run was an attempt that came too late to count, and was kept all the same. */
    notice: v.optional(v.picklist(NOTICES)),
  }),
  v.object({
    /** Null answers a mutation that had no id. */
    id: v.nullable(v.string()),
    status: v.literal('rejected'),
    error: v.object({ code: v.picklist(REJECTION_CODES), ...ReceiptExplanationSchema.entries }),
  }),
  v.object({
    id: v.string(),
    status: v.literal('deferred'),
    error: v.object({ code: v.picklist(DEFERRAL_CODES), ...ExplanationSchema.entries }),
  }),
]);
export type MutationResult = v.InferOutput<typeof MutationResultSchema>;

const OBJECT_LISTS = {
  runs: v.array(RecordedRunSchema),
  challenges: v.array(ChallengeSchema),
  duels: v.array(DuelSchema),
  notifications: v.array(NotificationSchema),
  ...LEAGUE_LISTS,
} satisfies Record<ObjectKind, v.GenericSchema<{ id: string }[]>>;

export const ChangesSchema = v.object({ profile: OwnProfileSchema, ...OBJECT_LISTS });
export type Changes = v.InferOutput<typeof ChangesSchema>;

export const SyncReplySchema = v.object({
  results: v.array(MutationResultSchema),
  cursor: v.string(),
  more: v.boolean(),
  reset: v.boolean(),
  changes: ChangesSchema,
});
export type SyncReply = v.InferOutput<typeof SyncReplySchema>;
