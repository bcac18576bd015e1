/** The Settings page, apart from the game's own settings and alerts. */
export const SETTINGS = {
  game: 'Game',
  alerts: 'Alerts',
  account: 'Account',
  blocked: 'Blocked players',
  nobodyBlocked: 'Nobody. You can block a player from any of their challenges.',
  unblock: 'Unblock',
} as const;
