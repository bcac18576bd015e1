export const NOTIFICATIONS = {
  markAllRead: 'Mark all read',
  markRead: 'Mark read',
  /** The headings of the page's two parts. */
  needsYou: 'Needs you',
  happened: 'What has happened',
  empty: 'A quiet night',
  emptyHint: 'Duels, challenges and results turn up here.',

  received: '{name} challenged you',
  accepted: '{name} is on it',
  declined: '{name} said no',
  cancelled: 'Called off with {name}',
  expired: 'Time ran out with {name}',
  reminder: 'Time is short with {name}',
  won: 'You beat {name}',
  lost: '{name} beat you',
  invitationExpired: 'Nobody claimed your invitation',
  invitation: 'Your invitation',
} as const;
