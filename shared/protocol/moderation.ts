// The vocabulary of reports and of the host's log.

export const REPORT_KINDS = ['name', 'league', 'run'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const REPORT_REASONS = ['offensive', 'impersonation', 'spam', 'cheating'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const LOGGED_ACTIONS = [
  'add-player',
  'rename',
  'disable',
  'enable',
  'reset-password',
  'reset-code',
  'clear-display-name',
  'make-admin',
  'unmake-admin',
  'remove-run',
  'void',
  'rename-league',
  'dismiss',
  'make-code',
  'revoke-code',
] as const;
export type LoggedAction = (typeof LOGGED_ACTIONS)[number];

/** What one of the host's invitation codes allows, by default and at most. */
export const CODE_DEFAULTS = { uses: 1, days: 7 };
export const MAX_CODE_DAYS = 365;
export const MAX_CODE_USES = 1000;

/** Who did what a line of the log tells of. */
export function actorOf({ admin, shellUser }: { admin: string | null; shellUser: string | null }): string {
  return admin ?? (shellUser ? `command (${shellUser})` : 'command');
}
