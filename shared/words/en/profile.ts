export const PROFILE = {
  points: { one: 'point', other: 'points' },
  challengesSent: 'Challenges sent',
  challengesWon: 'Challenges won',
  unconfirmed: 'Includes {points} that the server has yet to confirm.',
  guest: 'Guest',
  guestHint: 'Your runs live on this device. An account keeps them safe, and lets you stake them.',

  chart: 'Points over time',
  chartSummary: {
    one: 'From {start} to {points} over {count} challenge. High {high}, low {low}.',
    other: 'From {start} to {points} over {count} challenges. High {high}, low {low}.',
  },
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
