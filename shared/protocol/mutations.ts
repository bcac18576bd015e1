import * as v from 'valibot';
import { DUEL_MUTATIONS } from './duels.ts';
import { formatFault } from './faults.ts';
import { LEAGUE_MUTATIONS } from './league-mutations.ts';
import { MAX_NOTIFICATION_IDS } from './limits.ts';
import { IdSchema, IntegerSchema, RunSchema } from './objects.ts';
import { ProfileUpdateSchema } from './profiles.ts';

const aboutChallenge = { id: IdSchema, challengeId: IdSchema };
const aboutPlayer = { id: IdSchema, username: v.string() };

/** A change made on a device. A mistyped name is well formed: it is answered with `unknown_player`. */
export const MutationSchema = v.variant('type', [
  v.object({
    type: v.literal('run.record'),
    id: IdSchema,
    run: RunSchema,
    /** The device's time, for display only. A run is never refused over it. */
    playedAt: v.fallback(v.optional(v.string()), undefined),
  }),
  v.object({
    type: v.literal('challenge.send'),
    ...aboutChallenge,
    runId: IdSchema,
    /** Null makes an invitation. */
    to: v.nullable(v.string()),
    /** The score that the sender saw. The server's run of that id must have it. */
    stake: v.optional(IntegerSchema),
  }),
  v.object({ type: v.literal('challenge.accept'), ...aboutChallenge }),
  v.object({ type: v.literal('challenge.decline'), ...aboutChallenge }),
  v.object({ type: v.literal('challenge.cancel'), ...aboutChallenge }),
  v.object({
    type: v.literal('notification.read'),
    id: IdSchema,
    notificationIds: v.pipe(
      v.array(IdSchema),
      v.maxLength(MAX_NOTIFICATION_IDS, formatFault('too_many_notifications', { max: MAX_NOTIFICATION_IDS })),
    ),
  }),
  v.object({ type: v.literal('player.block'), ...aboutPlayer }),
  v.object({ type: v.literal('player.unblock'), ...aboutPlayer }),
  ProfileUpdateSchema,
  ...DUEL_MUTATIONS,
  ...LEAGUE_MUTATIONS,
]);

export type Mutation = v.InferOutput<typeof MutationSchema>;
export type MutationType = Mutation['type'];
export type MutationOf<Type extends MutationType> = Extract<Mutation, { type: Type }>;
