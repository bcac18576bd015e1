/** One challenge, as a ticket in a list and on its own page. */
export const CHALLENGE = {
  from: 'From {name}',
  to: 'To {name}',
  invitation: 'Invitation',
  youWon: { one: 'You won {count} point', other: 'You won {count} points' },
  youLost: { one: 'You lost {count} point', other: 'You lost {count} points' },
  versus: 'vs',
  noScoreYet: '?',
  summary: '{title}, stake {stake}, {state}',
  modeAndTime: '{mode} · {when}',
  modeUnsynced: '{mode} · not synced yet',
  stake: 'stake',
  points: { one: 'point', other: 'points' },

  deadline: 'Deadline {when}.',
  youScored: 'You scored {score}.',
  theyScored: 'They scored {score}.',
  youForfeited: 'You never played it: a forfeit.',
  theyForfeited: 'They never played it: a forfeit.',
  accountDeleted: 'The other player deleted their account.',
  unanswered: 'Nobody answered in time.',

  yourBest: 'Your best {score}',
  stakeOf: 'Stake {stake}',
  oneTry: 'One try, and final: match the stake or pay it.',
  accept: 'Accept',
  decline: 'Decline',
  practise: 'Practise',
  playAttempt: 'Play your attempt',
  rematch: 'Rematch',
  cancelInvitation: 'Cancel invitation',
  updateToPlay: 'Update to play',
  watchRun: 'Watch the run',
  runOf: 'The run of {name}',

  missing: 'Not on this device',
  missingHint: 'If this challenge is yours, it will appear here after the next sync.',
  seeYours: 'See your challenges',
} as const;

/** The stamp on a ticket. */
export const CHALLENGE_STATES = {
  open: 'open',
  accepted: 'accepted',
  declined: 'declined',
  cancelled: 'cancelled',
  expired: 'expired',
  won: 'settled, won',
  lost: 'settled, lost',
} as const;
