export const LEADERBOARDS = {
  boards: 'Boards',
  points: 'Points',
  yesterday: 'See yesterday',
  today: 'See today',
  empty: 'The top spot is free',
  emptyHint: 'Nobody is on this board yet.',
  you: '{username} (you)',
} as const;
