/** A game against somebody's score: an attempt at a challenge, or a race. */
export const CONTEST = {
  you: 'You',
  yourRun: 'Your run',
  runFile: 'Run file',
  yourTurn: '{name} scored {score}. Your turn.',
  setAScore: 'Set {name} a score to match.',

  stake: 'Stake {score}',
  target: '{name} {score}',
  toGo: '{gap} to go',
  ahead: 'Matched +{lead}',
  stakeMatched: 'Stake matched!',
  matched: 'Matched!',
  givingUpLoses:
    'This is your one attempt. You are {gap} short, so giving up loses {stake} points to {name}.',
  givingUpMatched: 'You have matched the stake. Giving up ends your one attempt at {score}.',

  won: 'You won!',
  lost: 'You lost',
  wonRace: 'You won the race!',
  youTake: 'You take {stake} points from {name}.',
  theyTake: '{gap} short. {name} takes {stake} points.',
  shortOf: '{gap} short of {score}.',
  scoreToMatch: 'The score to match was {score}.',
} as const;
