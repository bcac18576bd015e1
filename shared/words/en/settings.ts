/** The Settings page, apart from the game's own settings and alerts. */
export const SETTINGS = {
  /** Leads to the page from which the server is run. */
  admin: 'Admin',
  language: 'Language',
  /** `language` is the name of the one that was chosen, in itself. */
  fetching: 'Fetching {language}…',
  awaitingNetwork: '{language} will come with the network.',
  game: 'Game',
  alerts: 'Alerts',
  account: 'Account',
  blocked: 'Blocked players',
  nobodyBlocked: 'Nobody. You can block a player from any of their challenges.',
  unblock: 'Unblock',
} as const;
