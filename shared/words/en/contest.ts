/** A game against somebody's score: an attempt at a contest, or a race. */
export const CONTEST = {
  you: 'You',
  yourRun: 'Your run',
  runFile: 'Run file',
  yourTurn: '{name} scored {score}. Your turn.',
  setAScore: 'Set {name} a score to match.',

  versus: 'VS',
  matchTheStake: 'One attempt. Match {score} to win.',
  beatTheScore: 'Beat {score} to win.',

  stake: 'Stake {score}',
  target: 'Target {score}',
  toGo: '{gap} to go',
  ahead: 'Matched +{lead}',
  stakeMatched: 'Stake matched!',
  matched: 'Matched!',
  givingUpLoses:
    'This is your one attempt. You are {gap} short, so giving up loses {stake} points to {name}.',
  givingUpMatched: 'You have matched the stake. Giving up ends your one attempt at {score}.',

  settledMeanwhile: 'This challenge was settled on another device, so this game does not count for it.',
  calledOffMeanwhile: 'This challenge was called off, so this game does not count for it.',
  overMeanwhile: 'This challenge is over, so this game does not count for it.',

  /** In place of a score that is sealed or was never played, and what a screen reader says for it. */
  noScore: '?',
  noScoreTold: 'No score to show',
  tie: 'A tie',
  wonRace: 'You won the race!',
  lostRace: 'You lost the race',
  aheadBy: '{lead} ahead.',
  shortBy: '{gap} short.',
  level: 'Not a dot between you.',
  tieIsYours: 'A tie, which goes to you.',
  unconfirmed: 'It counts once the server has confirmed it.',
  confirmed: 'Confirmed by the server.',
} as const;
