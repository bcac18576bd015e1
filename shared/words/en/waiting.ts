/** On the start screen, what is waiting for the player. */
export const WAITING = {
  title: 'Waiting for you',
  pausedAt: 'Paused at {score}',
  challengedYou: '{name} challenged you',
  yourAttempt: 'Your attempt against {name}',
  wantsDuel: '{name} wants a duel',
  yourDuel: 'Your duel with {name}',
  yourDuelByLink: 'Your duel by link',
  oneAttempt: 'One attempt in a fresh maze',
  refused: 'It needs an opponent',
  wonDuel: 'You won a duel',
  lostDuel: 'You lost a duel',
  drewDuel: 'You drew a duel',
  match: 'Match {stake} in {mode}',
  unsent: 'Your attempt has not been sent',
  against: 'Against {name}',
} as const;
