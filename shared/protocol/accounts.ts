import * as v from 'valibot';
import { formatFault } from './faults.ts';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits.ts';
import { USERNAME_PATTERN } from './names.ts';
import { IdSchema } from './objects.ts';

const BAD_PASSWORD = formatFault('bad_password', { min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH });

export const NewUsernameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.regex(USERNAME_PATTERN, formatFault('bad_username')),
);

export const NewPasswordSchema = v.pipe(
  v.string(),
  v.minCodePoints(MIN_PASSWORD_LENGTH, BAD_PASSWORD),
  v.maxCodePoints(MAX_PASSWORD_LENGTH, BAD_PASSWORD),
);

/** The same in each try until one is answered with success, so that a repeat succeeds as the first try did. */
export const RequestIdSchema = v.optional(IdSchema);

export const RegistrationSchema = v.object({
  username: NewUsernameSchema,
  password: NewPasswordSchema,
  /** An invitation's, a league's or the host's, where registration is by invitation. */
  code: v.optional(v.string()),
  requestId: RequestIdSchema,
});

/** Any two strings will do: those that could not be an account's are simply wrong. */
export const CredentialsSchema = v.object({ username: v.string(), password: v.string() });

export const PasswordChangeSchema = v.object({
  password: v.string(),
  newPassword: NewPasswordSchema,
  requestId: RequestIdSchema,
});

export const AccountDeletionSchema = v.object({ password: v.string() });
