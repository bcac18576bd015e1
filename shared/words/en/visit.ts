/** What the play page says once it has read storage: the player's record, and why a game cannot start. */
export const VISIT = {
  streak: '{days}-day streak',

  startScreen: 'Start screen',
  yourChallenges: 'Your challenges',
  seeChallenge: 'See the challenge',
} as const;

export const NOTICES = {
  needsUpdate: {
    title: 'Update to play',
    text: 'This game was played under rules newer than your copy of the app.',
  },
  unknownChallenge: {
    title: 'Looking for that challenge',
    text: 'It has not reached this device yet, or it is for another player.',
  },
  openElsewhere: { title: 'Already under way', text: 'This attempt is open in another tab or window.' },
  challengeOver: { title: 'This challenge is over', text: 'There is one attempt at each challenge.' },
  notAccepted: { title: 'Accept it first', text: 'Accepting is final, and starts your one attempt.' },
  noRun: { title: 'No run to race', text: 'That run is not on this device, and could not be fetched.' },
} as const;
