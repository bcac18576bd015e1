/** What a challenge has come to, as its ticket, its page and the end of its attempt tell it. */
export const RESULTS = {
  won: { one: 'You won {count} point', other: 'You won {count} points' },
  lost: { one: 'You lost {count} point', other: 'You lost {count} points' },
  matched: 'You matched the stake',
  fellShort: 'You fell short',
  unsent: 'Not sent',
  late: 'Past the deadline',
  settledElsewhere: 'Settled elsewhere',
  tooLate: 'Too late',
  calledOff: 'Called off',
  ifConfirmed: 'if confirmed',
} as const;

/** The stamp on a ticket. */
export const STAMPS = {
  open: 'open',
  accepted: 'accepted',
  won: 'settled, won',
  lost: 'settled, lost',
  unconfirmed: 'unconfirmed',
  unsent: 'unsent',
  late: 'overdue',
  cancelling: 'cancelling',
  declined: 'declined',
  expired: 'expired',
  cancelled: 'cancelled',
} as const;

export const EXPLANATIONS = {
  deadline: 'Deadline {when}.',
  overdue: 'The deadline has passed, so an attempt will probably arrive too late to count.',
  begunElsewhere: 'This attempt was begun on another device. Only the first one to arrive counts.',

  unconfirmed: 'You scored {score}. It counts once the server has confirmed it.',
  unsent: 'Your attempt of {score} has not been sent. It counts only if it arrives before the deadline.',
  late: 'You scored {score}, but the deadline has passed. The server will say whether it counts.',
  playedElsewhere: 'This attempt was played on another device first. Your {score} here does not count.',
  cancelling: 'The link works until you sync.',

  youScored: 'You scored {score}.',
  theyScored: 'They scored {score}.',
  settledElsewhere:
    'It was settled on another device, where you scored {score}. Your {here} here does not count.',
  declinedElsewhere: 'It was declined on another device, so your attempt of {score} does not count.',
  tooLate: 'Your attempt of {score} arrived too late.',
  neverSent: 'Your attempt of {score} was not sent in time.',
  youForfeited: 'No attempt of yours arrived in time: a forfeit.',
  theyForfeited: 'No attempt of theirs arrived in time: a forfeit.',
  theyLeft: 'They deleted their account: a forfeit.',
  accountDeleted: 'The other player deleted their account, so no points move.',
  /** The host is whoever runs the server. */
  calledOffByHost: 'The host called this off, so nothing is won or lost.',
  voided: 'The host voided the result, so nothing is won or lost.',
  unanswered: 'No answer arrived in time.',
} as const;
