/** What did not happen, when the server refuses a change. */
export const REFUSED_CHANGES = {
  run: 'Your run of {score} did not reach the server',
  invitation: 'Your invitation was not sent',
  challenge: 'Your challenge to {name} was not sent',
  answer: 'Your answer to a challenge did not count',
  other: 'One of your changes did not go through',
} as const;
