/** The bars round every page. */
export const FRAME = {
  appName: 'Chomp Duel',
  brandStart: 'Chomp',
  brandEnd: 'Duel',
  pageTitle: '{page} · Chomp Duel',
  tabs: 'Main',
  play: 'Play',
  challenges: 'Challenges',
  notifications: 'Notifications',
  leagues: 'Leagues',
  profile: 'Profile',
  smallGames: 'Small games',
  settings: 'Settings',
  noConnection: 'No connection',
  pageNotKept: 'This page is not on your device yet.',
  tryAgain: 'Try again',
} as const;
