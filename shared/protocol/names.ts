export const ID_PATTERN = /^[0-9a-f]{32}$/;
export const USERNAME_PATTERN = /^[A-Za-z0-9_]{3,20}$/;

/** Stands for a player who deleted their account. No username can look like it. */
export const DELETED_NAME = '[deleted]';

export const NOTIFICATION_KINDS = [
  'received',
  'accepted',
  'declined',
  'cancelled',
  'expired',
  'reminder',
  'settled',
] as const;

/** Crockford's base 32. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 10;

/** What all the ways of typing one username have in common. */
export function usernameKey(typed: string): string {
  return typed.trim().toLowerCase();
}

/** An invitation's code as the server wrote it, from any case, spacing, hyphens and look-alike letters. */
export function parseInviteCode(typed: string): string | undefined {
  const code = typed
    .toUpperCase()
    .replace(/[\s\p{Dash}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}
