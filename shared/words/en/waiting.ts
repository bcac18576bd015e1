/** On the start screen, what is waiting for the player. */
export const WAITING = {
  title: 'Waiting for you',
  pausedAt: 'Paused at {score}',
  challengedYou: '{name} challenged you',
  yourAttempt: 'Your attempt against {name}',
  match: 'Match {stake} in {mode}',
  unsent: 'Your attempt has not been sent',
  against: 'Against {name}',
} as const;
