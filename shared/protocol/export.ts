import * as v from 'valibot';
import { RatingEntrySchema } from './duels.ts';
import { IdSchema, IntegerSchema, TimeSchema, UserSchema } from './objects.ts';
import { ChangesSchema } from './sync.ts';
import { DeviceSchema, RecoveryStandingSchema } from './getting-in-routes.ts';

const LedgerEntrySchema = v.object({ challengeId: IdSchema, points: IntegerSchema, createdAt: TimeSchema });

export const ExportSchema = v.object({
  user: UserSchema,
  exportedAt: TimeSchema,
  ...ChangesSchema.entries,
  devices: v.array(DeviceSchema),
  recoveryCode: RecoveryStandingSchema,
  ledger: v.array(LedgerEntrySchema),
  ratings: v.array(RatingEntrySchema),
});
export type Export = v.InferOutput<typeof ExportSchema>;
