/** The page's own text, for search engines and for a browser without scripts. */
export const SHELL = {
  description: 'Outrun the ghosts, then stake your score on a challenge to a friend.',
  needsScripts: 'Chomp Duel needs JavaScript.',
} as const;

/** What a phone shows as it installs the app: a pitch, captions of screenshots, and the icon's shortcuts. */
export const MANIFEST = {
  description: 'Outrun the ghosts, online or off, then stake your score on a challenge to a friend.',
  game: 'Playing for a stake',
  ticket: 'The end of a game',
  rush: 'Three minutes of Rush',
  tour: 'The map of the Tour',
  news: 'Challenges and results',
  profile: 'Rating and medals',
  desktop: 'The start screen',
  daily: 'Daily maze',
  notifications: 'Notifications',
} as const;
