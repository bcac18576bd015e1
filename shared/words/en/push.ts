/** What an alert says, as the server words it. */
export const PUSH = {
  challenged: '{from} challenges you',
  scoreToTake: {
    one: 'Score {count} to take {count} point.',
    other: 'Score {count} to take {count} points.',
  },

  challengeRunningOut: "Time is running out on {from}'s challenge",
  invitationRunningOut: 'Time is running out on your invitation',
  playOrForfeit: {
    one: 'Play soon, or forfeit {count} point.',
    other: 'Play soon, or forfeit {count} points.',
  },
  expiresSoon: {
    one: '{count} point at stake. It expires soon.',
    other: '{count} points at stake. It expires soon.',
  },

  won: { one: 'You won {count} point from {opponent}', other: 'You won {count} points from {opponent}' },
  lost: { one: 'You lost {count} point to {opponent}', other: 'You lost {count} points to {opponent}' },
  youScored: 'You scored {score}.',
  youForfeited: 'You forfeited.',
  theyScored: '{opponent} scored {score}.',
  theyForfeited: '{opponent} forfeited.',

  moreUpdates: { one: 'And {count} more update.', other: 'And {count} more updates.' },
} as const;

/** Alerts about duels. `rating` is the reader's own, after the result. */
export const PUSH_DUELS = {
  asked: '{opponent} wants a duel',
  ratedTerms: 'A fresh maze, one attempt each, for rating.',
  unratedTerms: 'A fresh maze, one attempt each. It is unrated.',

  runningOut: 'Time is running out on your duel with {opponent}',
  answerSoon: 'Accept it soon, or it expires.',
  playSoon: 'Play your attempt soon, or you may lose by forfeit.',
  linkRunningOut: "Time is running out on your duel's link",
  unclaimed: 'Nobody has claimed it. It expires soon.',

  won: 'You won your duel with {opponent}',
  lost: 'You lost your duel with {opponent}',
  drew: 'Your duel with {opponent} is a draw',
  scores: 'You scored {mine} against {theirs}.',
  scoresRated: 'You scored {mine} against {theirs}. Your rating is {rating}.',
  youForfeited: 'You forfeited.',
  youForfeitedRated: 'You forfeited. Your rating is {rating}.',
  theyForfeited: 'Your opponent forfeited.',
  theyForfeitedRated: 'Your opponent forfeited. Your rating is {rating}.',
} as const;

/** A league's one alert of the day. `league` is its name, which its owner chose. */
export const PUSH_LEAGUES = {
  roundIsOpen: "{league}: today's round is open",
  terms: 'Three minutes in a fresh maze, and one attempt.',
  champion: '{name} is the champion of season {number}.',
} as const;

/** What the service worker shows in place of news that it may not show. */
export const PUSH_STAND_IN = {
  title: 'Chomp Duel',
  forAnother: 'An alert came for a player who is not signed in here.',
  unreadable: 'An alert came that this device could not open. Look in Notifications.',
} as const;
