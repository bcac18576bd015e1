export const PROFILE = {
  /** These three stand under a rating, such as 1,500. "Provisional" means still uncertain. */
  firstRating: 'Provisional rating: no rated duel yet',
  provisionalAfter: {
    one: 'Provisional rating, after {count} duel',
    other: 'Provisional rating, after {count} duels',
  },
  ratingAfter: { one: 'Rating, after {count} duel', other: 'Rating, after {count} duels' },
  trophies: { one: '{count} league trophy', other: '{count} league trophies' },
  /** Buttons, side by side: to duel this player, and to challenge them. One short verb each. */
  duel: 'Duel',
  challenge: 'Challenge',
  needsAccount: 'With an account, you can duel or challenge this player.',
  youBlocked: 'You have blocked this player.',

  stakes: 'Staked challenges',
  /** These three are labels under a number. The last two count challenges. */
  points: 'Points',
  challengesSent: 'Sent',
  challengesWon: 'Won',
  unconfirmed: 'The points include {points} that the server has yet to confirm.',
  guest: 'Guest',
  guestHint: 'Your runs live on this device. An account keeps them safe, and lets you stake them.',

  chart: 'Points over time',
  chartSummary: {
    one: 'From {start} to {points} over {count} challenge. High {high}, low {low}.',
    other: 'From {start} to {points} over {count} challenges. High {high}, low {low}.',
  },
  ratingChart: 'Rating over time',
  ratingChartSummary: 'From {start} to {rating}. High {high}, low {low}.',
  chartRange: 'High {high} · low {low}',
  chartEnd: 'Now',

  bests: 'Best scores',
  noBest: '–',
  runs: 'Runs',
  noRuns: 'Every game that you finish is kept here, to watch again.',
  unsyncedRun: '{when} · on this device',
  setAsideRun: '{when} · did not count',
  addRuns: { one: 'Add {count} run from this device', other: 'Add {count} runs from this device' },

  signOut: 'Sign out',
  unsynced: { one: '{count} change not synced yet', other: '{count} changes not synced yet' },
  unsyncedHint: 'Nothing is lost: it stays on this device, and is sent when you next sign in here.',
  signOutAnyway: 'Sign out anyway',
} as const;

/** On a profile, in place of the buttons Duel and Challenge. */
export const OBSTACLES = {
  blocked: 'This player does not take challenges or duels from you.',
  takes_known_only:
    'This player takes challenges and duels only from people they have played or share a league with.',
  takes_none: 'This player is not taking challenges or duels.',
} as const;
