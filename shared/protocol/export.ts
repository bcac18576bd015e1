import * as v from 'valibot';
import { RatingEntrySchema } from './duels.ts';
import { IdSchema, IntegerSchema, TimeSchema, UserSchema } from './objects.ts';
import { ChangesSchema } from './sync.ts';
import { DeviceSchema, RecoveryStandingSchema } from './getting-in-routes.ts';
import { LOGGED_ACTIONS, REPORT_KINDS, REPORT_REASONS } from './moderation.ts';

const LedgerEntrySchema = v.object({ challengeId: IdSchema, points: IntegerSchema, createdAt: TimeSchema });

export const ExportSchema = v.object({
  user: UserSchema,
  exportedAt: TimeSchema,
  ...ChangesSchema.entries,
  devices: v.array(DeviceSchema),
  recoveryCode: RecoveryStandingSchema,
  ledger: v.array(LedgerEntrySchema),
  /** The player's own, while they wait for the host. */
  reports: v.array(
    v.object({
      kind: v.picklist(REPORT_KINDS),
      subject: v.string(),
      reason: v.picklist(REPORT_REASONS),
      createdAt: TimeSchema,
    }),
  ),
  /** What the host has done to the account. */
  hostActions: v.array(
    v.object({ action: v.picklist(LOGGED_ACTIONS), detail: v.nullable(v.string()), createdAt: TimeSchema }),
  ),
  ratings: v.array(RatingEntrySchema),
});
export type Export = v.InferOutput<typeof ExportSchema>;
