import * as v from 'valibot';
import { formatFault } from './faults.ts';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits.ts';
import { USERNAME_PATTERN } from './names.ts';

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

export const RegistrationSchema = v.object({ username: NewUsernameSchema, password: NewPasswordSchema });

/** Any two strings will do: those that could not be an account's are simply wrong. */
export const CredentialsSchema = v.object({ username: v.string(), password: v.string() });

export const PasswordChangeSchema = v.object({ password: v.string(), newPassword: NewPasswordSchema });

export const AccountDeletionSchema = v.object({ password: v.string() });
