/** What the play page says once it has read storage: the player's record, and why a game cannot start. */
export const VISIT = {
  /** `number` is the count of days in a row, in bold. */
  streak: { other: '{number}-day streak' },
  dailyTurns: 'A new one comes at {time}.',

  scoreStands: 'Your game is saved. If you give up, its score stands.',
  attemptIsSaved: 'Your attempt is saved. Giving up ends it on the score so far.',
  leave: 'Leave for now',

  startScreen: 'Start screen',
  yourChallenges: 'Your challenges',
  seeChallenge: 'See the challenge',
  tourMap: 'The Tour’s map',
} as const;

/** The small print on the start screen's way into the Tour. */
export const TOUR_OFFER = {
  newcomer: 'New here?',
  stage: 'Stage {stage}',
  allGold: 'All gold',
} as const;

/** `game` is a mode's title, or `daily`. */
export const GAME_TITLES = {
  daily: 'Daily of {date}',
  attempt: 'Challenge from {name} · {game}',
  race: 'Race against {name} · {game}',
  /** A game whose score will be sent to `name` as a challenge. */
  dare: 'A score for {name} · {game}',
} as const;

export const NOTICES = {
  failed: {
    title: 'That game could not be set up',
    text: 'Part of the app did not load, or this browser refused to run it. Reload the page to try again.',
  },
  needsUpdate: {
    title: 'Update to play',
    text: 'This game was played under rules newer than your copy of the app.',
  },
  unknownChallenge: {
    title: 'Looking for that challenge',
    text: 'It has not reached this device yet, or it is for another player.',
  },
  unknownDuel: {
    title: 'Looking for that duel',
    text: 'It has not reached this device yet, or it is for another player.',
  },
  duelOver: { title: 'This duel is over', text: 'There is one attempt at each duel.' },
  duelPlayed: { title: 'You have played this duel', text: 'There is one attempt at each duel.' },
  openElsewhere: { title: 'Already under way', text: 'This game is open in another tab or window.' },
  challengeOver: { title: 'This challenge is over', text: 'There is one attempt at each challenge.' },
  notAccepted: { title: 'Accept it first', text: 'Accepting is final, and starts your one attempt.' },
  unknownRound: {
    title: 'Looking for that round',
    text: 'It has not reached this device yet, or you are not in its league.',
  },
  roundToCome: { title: 'Not yet', text: 'A round is played on its own day.' },
  roundMissed: {
    title: 'That day is over',
    text: 'A round is played on its own day. There is a new one today.',
  },
  roundPlayed: { title: 'You have played this round', text: 'There is one attempt at each round.' },
  roundSealed: {
    title: 'No practice yet',
    text: 'A round’s maze is free once you have played it, or it has closed.',
  },
  noStage: { title: 'No such stage', text: 'The Tour’s stages are numbered from 1 to 20.' },
  lockedStage: { title: 'That stall is still shut', text: 'Bronze on the stage before opens it.' },
  noRun: { title: 'No run to race', text: 'That run is not on this device, and could not be fetched.' },
} as const;
