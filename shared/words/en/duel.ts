/** The form that opens a duel. */
export const DUEL_FORM = {
  title: 'Duel',
  /** The one line on the duel form that tells the two kinds of contest apart. */
  difference:
    'A duel is one attempt each in a fresh maze, for rating. A challenge stakes a score you already have, for points.',
  yourRating: 'Rating {rating}',
  yourProvisionalRating: 'Rating {rating}, provisional',
  /** The label of three choices that share one row. Keep each choice to one short word. */
  kind: 'Kind',
  rated: 'Rated',
  unrated: 'Unrated',
  relaxed: 'Relaxed',
  ratedMeans: 'You play three minutes of Rush now. Your score is sealed until they accept.',
  unratedMeans: 'The same three minutes of Rush, and neither rating moves.',
  relaxedMeans: 'Either of you may play at 70% speed, and neither rating moves.',
  start: 'Start duel',
  byLink: 'Duel by link or QR',
  byLinkMeans: 'Play now, then hand the link to anyone. It is unrated.',
  notYourself: 'You cannot duel yourself.',
  guestOffer: 'To duel a friend, you need a name.',

  renameHint: 'Your attempt is kept. Name an opponent for it, and the duel goes ahead unrated.',
  send: 'Send duel',
  makeLink: 'Make it a link instead',
} as const;

/** One duel, as a ticket in a list and on its own page. */
export const DUEL = {
  with: 'Duel with {name}',
  link: 'Duel by link',
  /** What a screen reader says for a ticket. `state` is its stamp. */
  summary: '{title}, {state}',
  /** The small print of a ticket. `terms` is one of the three that follow. */
  termsAndTime: '{terms} · {when}',
  termsUnsynced: '{terms} · not synced yet',
  rated: 'Rated duel',
  unrated: 'Unrated duel',
  relaxed: 'Relaxed duel',
  /** On a ticket's stub, under a number or a sign. There is room for about eight letters. */
  stubRating: 'rating',
  stubScore: 'score',
  stubDuel: 'duel',

  oneTry: 'One attempt each in a fresh maze. Their score is sealed until you accept, and accepting is final.',
  rematch: 'Rematch',
  cancelLink: 'Cancel link',
  see: 'See the duel',
  yourRun: 'Your run',
  watchOwn: 'Watch your run',
  watchTheirs: 'Watch their run',
  ratingMove: 'Rating {before} → {after}',

  missingHint: 'If this duel is yours, it will appear here after the next sync.',
} as const;

/** The stamp on a duel's ticket: a word or two. */
export const DUEL_STAMPS = {
  open: 'open',
  'to-play': 'your turn',
  waiting: 'waiting',
  won: 'won',
  lost: 'lost',
  drawn: 'draw',
  unconfirmed: 'unconfirmed',
  unsent: 'unsent',
  late: 'overdue',
  refused: 'not sent',
  cancelling: 'cancelling',
  declined: 'declined',
  expired: 'expired',
  cancelled: 'cancelled',
} as const;

/** The large words over the two scores. */
export const DUEL_VERDICTS = {
  open: 'Do you dare?',
  toPlay: 'Your turn',
  sealed: 'Sealed',
  theirTurn: 'Their turn',
  blind: 'Played blind',
  won: 'You win!',
  lost: 'You lose',
  drawn: 'A draw',
  /** Before the server has confirmed a result. */
  higher: 'You scored more',
  lower: 'You scored less',
  level: 'Level',
  unsent: 'Not sent',
  late: 'Past the deadline',
  declined: 'Declined',
  expired: 'Time ran out',
  cancelled: 'Called off',
  voided: 'Result undone',
} as const;

/** What is happening, or why a duel ended as it did. `when` is like "in 6 days". */
export const DUEL_EXPLANATIONS = {
  toAnswer: 'It expires {when}.',
  toPlay: 'Play before the deadline, {when}, or you lose.',
  toOpenWith: 'Your attempt is still to be played. If they accept and play, and you do not, you lose.',
  sealedUnsynced: 'Your score is saved. The duel goes out with the next sync.',
  sealed: 'Sealed until they accept. It expires {when}.',
  sealedLink: 'Sealed until a friend accepts. It expires {when}.',
  attemptUnsynced: 'Your score is saved, and goes out with the next sync.',
  theirTurn: 'Their attempt has not arrived. They lose unless it does by the deadline, {when}.',
  blind: 'Your score is saved. The next sync sends it, and shows theirs if they have played.',
  overdue: 'The deadline has passed. The server will say how it ended.',
  refused: 'The server would not open this duel. Play on: you can name an opponent afterwards.',

  aheadBy: '{lead} ahead.',
  behindBy: '{gap} behind.',
  replaced: 'Your attempt of {score} on another device arrived first. Your {here} here does not count.',
  youDeclined: 'You declined it.',
  theyDeclined: 'They declined it. No rating moves.',
  expired: 'The deadline passed with nothing to decide it. No rating moves.',
  withdrawn: 'The link was cancelled.',
  accountDeleted: 'The other player deleted their account. No rating moves.',
  calledOffByHost: 'The host called it off. No rating moves.',
  voided: 'The host undid its result, and any change of rating with it.',
} as const;

export const UNRATED_REASONS = {
  relaxed: 'A relaxed duel: either of you may play at 70% speed, and it is unrated.',
  link: 'Unrated, as is every duel by link.',
  played_first: 'Unrated, since the opponent was named after the attempt was played.',
  asked: 'An unrated duel.',
  daily_limit: {
    one: 'Unrated: only {count} duel a day, a pair’s first, can be rated.',
    other: 'Unrated: only a pair’s first {count} duels of the day can be rated.',
  },
} as const;

/** Handing a duel's link over, and receiving one. */
export const DUEL_LINK = {
  unsynced: 'Its link and code will be here after the next sync.',
  terms: 'The first friend to claim it plays the same maze, once.',
  dare: 'Duel me in Chomp Duel: a fresh maze, three minutes, one attempt each. {link}',

  duelsYou: '{name} wants a duel',
  offer:
    'Three minutes of Rush in a fresh maze, one attempt each. The higher score wins. Theirs is sealed until you accept.',
  warmUp: 'Warm up in Rush',
  needsName: 'To play the duel, you need a name.',
  final: 'Accepting is final, and starts your one attempt.',
} as const;

/** A duel's attempt, over and around the maze. */
export const DUEL_PLAY = {
  /** The opponent in a duel whose link nobody has claimed yet. */
  anyone: 'A friend',
  setTheScore: 'One attempt. Set the score.',
  playBlind: 'One attempt, played blind.',
  beatTheScore: 'One attempt. Beat {score} to win.',

  /** On the bar under the score, which has room for about 24 letters. */
  barSealed: 'Set the score to beat',
  barBlind: 'Their score is unknown',
  barMoot: 'Nothing rides on this',
  barToBeat: 'Beat {score}',
  inTheLead: 'You lead!',

  givingUp: 'This is your one attempt. Giving up ends it at {score}.',
  givingUpLoses: 'This is your one attempt. You are {gap} behind, so giving up loses the duel.',
  playedMeanwhile: 'Your attempt arrived from another device, so this game does not count for the duel.',
  /** The small print of the ticket. `terms` is like "Rated duel". */
  saving: '{terms} · Saving…',
  saved: '{terms} · Saved',
  overMeanwhile: 'This duel is over, so this game does not count for it.',
} as const;

/** What has happened, in Notifications. */
export const DUEL_NEWS = {
  /** While it waits for an answer, and afterwards. */
  wanted: '{name} wants a duel',
  duel_received: '{name} dared you to a duel',
  duel_accepted: '{name} accepted your duel',
  duel_declined: '{name} declined your duel',
  duel_cancelled: 'Your duel with {name} was called off',
  duel_expired: 'Your duel with {name} ran out of time',
  duel_reminder: 'Time was running short in your duel with {name}',
  duel_settled: 'Your duel with {name} was settled',
  won: 'You won your duel with {name}',
  lost: '{name} won the duel',
  drawn: 'You drew your duel with {name}',
  linkExpired: 'Nobody claimed your duel',
  link: 'Your duel by link',
} as const;
