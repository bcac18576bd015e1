/** The lists of challenges and duels, the form that sends one, and blocking a player. */
export const CHALLENGES = {
  title: 'Challenges',
  startDuel: 'New duel',
  haveCode: 'Have a code?',
  noneSent: 'No tickets out',
  noneSentHint: 'Start a duel, or finish a game and stake its score on a friend.',
  noneReceived: 'Nobody has dared yet',
  noneReceivedHint: 'Friends can duel or challenge you as {username}. Or strike first.',

  nothingToStake: 'A challenge needs a score to stake. One dot will do.',
  setAside: 'This attempt was played on another device first, so this run cannot be staked.',
  guestOffer: 'Could a friend match {score}? With an account, you can dare them.',
  /** The one line on the challenge form that tells the two kinds of contest apart. `duel` is `aDuel`, as a link. */
  difference: 'A challenge stakes this score for points. {duel} is one fresh attempt each, for rating.',
  aDuel: 'A duel',
  invite: 'Invite by link or QR',
  opponent: 'Opponent',
  namePlaceholder: 'Name',
  send: 'Send challenge',
  suggestions: 'Suggestions',
  notYourself: 'You cannot challenge yourself.',
  alreadySent: 'You have already sent this run to {name}.',
  queued: 'Saved. It goes to {name} with the next sync.',
  sent: 'Sent to {name}.',
  dismiss: 'Dismiss',

  blockName: 'Block {name}',
  unblockName: 'Unblock {name}',
  blockQuestion: 'Block {name}?',
  blockEffect: 'Their open challenges are declined and no new ones reach you. Those that you accepted stand.',
  block: 'Block',
} as const;
