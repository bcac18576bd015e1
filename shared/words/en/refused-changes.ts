/** What did not happen, when the server refuses a change. */
export const REFUSED_CHANGES = {
  run: 'Your run of {score} did not reach the server',
  runSetAside: 'Your run of {score} did not count',
  invitation: 'Your invitation was not sent',
  challenge: 'Your challenge to {name} was not sent',
  accept: 'You could not accept {name}’s challenge of {stake}',
  decline: 'You could not decline {name}’s challenge of {stake}',
  answer: 'Your answer to a challenge did not count',
  claimedFirst: '{name} claimed your invitation before it was cancelled',
  cancel: 'Your invitation could not be cancelled',
  markRead: 'Your notifications were not marked as read',
  block: '{name} was not blocked',
  unblock: '{name} was not unblocked',
  profile: 'A change to your profile was not saved',
  newer: 'A change from a newer version of the app did not go through',

  playedElsewhere:
    'This attempt was played on another device first. Your game stays here, to watch and save.',
  challengeStands: 'It is a challenge like any other, and cannot be taken back.',
  watch: 'Watch your run',
  seeChallenge: 'See the challenge',
} as const;
