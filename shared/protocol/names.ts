export const ID_PATTERN = /^[0-9a-f]{32}$/;
export const USERNAME_PATTERN = /^[A-Za-z0-9_]{3,20}$/;

/** Stands for a player who deleted their account. No username can look like it. */
export const DELETED_NAME = '[deleted]';

/** The two boards that rank no runs. The others are named in the table of modes. */
export const POINTS_BOARD = 'points';
export const RATING_BOARD = 'rating';

export const NOTIFICATION_KINDS = [
  'received',
  'accepted',
  'declined',
  'cancelled',
  'expired',
  'reminder',
  'settled',
  'duel_received',
  'duel_accepted',
  'duel_declined',
  'duel_cancelled',
  'duel_expired',
  'duel_reminder',
  'duel_settled',
  'league_season',
  'league_owner',
  'league_removed',
  'league_closed',
  'host_renamed',
  'host_name_cleared',
  'host_run_removed',
] as const;

/** Crockford's base 32. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 10;

/** What all the ways of typing one username have in common. */
export function usernameKey(typed: string): string {
  return typed.trim().toLowerCase();
}

export const isSameName = (a: string, b: string): boolean => usernameKey(a) === usernameKey(b);

/** The Arabic and the Persian digits, whose code points each end in their value. */
const ARABIC_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Without what a copy or a keyboard slips in unseen: full-width forms, marks of direction, outer space. */
function clean(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .trim();
}

/** A name as it is typed or mentioned. Anything else that is wrong with it is left for its rule to refuse. */
export function cleanUsername(typed: string): string {
  return clean(typed).replace(/^@/, '');
}

/** The name of an existing player, also from a link to their profile or from the middle of a sentence. */
export function findUsername(typed: string): string {
  const name = cleanUsername(typed);
  return (/\/players\/(\w+)/.exec(name) ?? /^[^\p{L}\p{N}_]*(\w+)[^\p{L}\p{N}_]*$/u.exec(name))?.[1] ?? name;
}

/** A code as the server drew it, from any case, spacing, punctuation and look-alike letters. */
export function plainCode(typed: string): string {
  return clean(typed)
    .toUpperCase()
    .replace(/[\s\p{P}\p{S}\p{Lm}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

/** An invitation's code as it was typed, or from a message that has its link. */
export function parseInviteCode(typed: string): string | undefined {
  const text = clean(typed).toUpperCase();
  const code = plainCode(/(?:(?:\/|%2F)[CDL](?:\/|%2F)|\?CODE=)([A-Z\d-]{10,})/.exec(text)?.[1] ?? text);
  return new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}
