/** The relaxed pace: its choice, how a game is marked, and what follows from it. */
export const PACE = {
  pace: 'Pace',
  full: 'Full',
  relaxed: 'Relaxed',
  relaxedGame: '{game} (relaxed)',
  meaning: 'Relaxed is 70% speed. It earns medals, but no best, place on a board or stake.',
  staysRelaxed: 'This game has been relaxed, and stays marked so.',
  notInAttempt: 'An attempt is always played at full speed.',
  cannotStake: 'A relaxed run cannot be staked, and stays off the boards. The pace is in Settings.',
  playedRelaxed: 'It was played at the relaxed pace.',
} as const;
