/** A game against somebody's score: an attempt at a challenge, or a race. */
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

  won: 'You won!',
  lost: 'You lost',
  tie: 'A tie',
  wonRace: 'You won the race!',
  lostRace: 'You lost the race',
  aheadBy: '{lead} ahead.',
  shortBy: '{gap} short.',
  level: 'Not a dot between you.',
  youTake: 'You take {stake} points from {name}.',
  theyTake: '{gap} short. {name} takes {stake} points.',
} as const;
