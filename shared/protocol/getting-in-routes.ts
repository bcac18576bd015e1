// The ways into an account that need no password, and the devices that are in.
import * as v from 'valibot';
import { NewPasswordSchema, RequestIdSchema } from './accounts.ts';
import { IntegerSchema, TimeSchema, UserSchema } from './objects.ts';
import { REGISTRATIONS } from './registration.ts';
import type { Description } from './routes.ts';

export const DeviceSchema = v.object({
  id: v.string(),
  /** It is the one that asks. */
  current: v.boolean(),
  browser: v.optional(v.string()),
  system: v.optional(v.string()),
  /** Unknown for a login of the first release. */
  createdAt: v.optional(TimeSchema),
  /** Written down once a day at most. */
  usedAt: TimeSchema,
});
export type Device = v.InferOutput<typeof DeviceSchema>;

export const RecoveryStandingSchema = v.object({ createdAt: v.optional(TimeSchema), kept: v.boolean() });
export type RecoveryStanding = v.InferOutput<typeof RecoveryStandingSchema>;

export const GETTING_IN_ROUTES = {
  'GET /server': {
    summary: 'Who may register, whether guests may look round, and how to reach the host',
    access: 'anyone',
    reply: v.object({
      registration: v.picklist(REGISTRATIONS),
      private: v.boolean(),
      contact: v.optional(v.string()),
    }),
  },
  'POST /auth/recovery-code': {
    summary: 'Make a recovery code, in place of the last',
    access: 'player',
    body: v.object({ password: v.string(), requestId: RequestIdSchema }),
    reply: v.object({ recoveryCode: v.string() }),
    errors: ['bad_credentials', 'rate_limited'],
  },
  'GET /auth/recovery-code': {
    summary:
      'When the recovery code was made, if there is one, and whether the player has said that it is kept',
    access: 'player',
    reply: RecoveryStandingSchema,
  },
  'POST /auth/recovery-code/kept': {
    summary: 'Say that the recovery code is kept somewhere safe, so that the app offers no other',
    access: 'player',
  },
  'POST /auth/recover': {
    summary:
      "Set a password with a recovery code or the host's reset code, sign in, and end the other logins",
    access: 'anyone',
    body: v.object({
      username: v.string(),
      recoveryCode: v.string(),
      newPassword: NewPasswordSchema,
      requestId: RequestIdSchema,
    }),
    reply: v.object({ user: UserSchema, recoveryCode: v.string() }),
    errors: ['bad_credentials', 'rate_limited'],
  },
  'POST /auth/link-code': {
    summary: 'Make a code that signs in one other device, in place of the last',
    access: 'player',
    reply: v.object({ code: v.string(), expiresAt: TimeSchema }),
  },
  'POST /auth/link': {
    summary: 'Sign in with a link code',
    access: 'anyone',
    body: v.object({ username: v.string(), code: v.string() }),
    reply: v.object({ user: UserSchema }),
    errors: ['bad_credentials', 'rate_limited'],
  },
  'GET /me/devices': {
    summary:
      'The signed-in devices: this one, then those used last. `total` counts any that are left out too',
    access: 'player',
    reply: v.object({ devices: v.array(DeviceSchema), total: IntegerSchema }),
  },
  'DELETE /me/devices': { summary: 'Sign out every other device', access: 'player' },
  'DELETE /me/devices/:id': { summary: 'Sign out one device, if it is signed in', access: 'player' },
} satisfies Record<string, Description>;
