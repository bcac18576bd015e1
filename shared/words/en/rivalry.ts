/** The player's record against one opponent. */
export const RIVALRY = {
  title: 'Head to head with {name}',
  none: 'No result between you yet.',
  duels: 'Duels',
  challenges: 'Challenges',
  /** These four are labels under a number. The balance is points won, less points lost. */
  wins: 'Wins',
  losses: 'Losses',
  draws: 'Draws',
  balance: 'Balance',
} as const;
