import * as v from 'valibot';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits.ts';
import { USERNAME_PATTERN, USERNAME_RULE } from './names.ts';

const PASSWORD_RULE = `A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`;

export const NewUsernameSchema = v.pipe(v.string(), v.trim(), v.regex(USERNAME_PATTERN, USERNAME_RULE));

export const NewPasswordSchema = v.pipe(
  v.string(),
  v.minCodePoints(MIN_PASSWORD_LENGTH, PASSWORD_RULE),
  v.maxCodePoints(MAX_PASSWORD_LENGTH, PASSWORD_RULE),
);

export const RegistrationSchema = v.object({ username: NewUsernameSchema, password: NewPasswordSchema });

/** Any two strings will do: those that could not be an account's are simply wrong. */
export const CredentialsSchema = v.object({ username: v.string(), password: v.string() });

export const PasswordChangeSchema = v.object({ password: v.string(), newPassword: NewPasswordSchema });

export const AccountDeletionSchema = v.object({ password: v.string() });
