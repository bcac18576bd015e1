export const LEADERBOARDS = {
  boards: 'Boards',
  points: 'Points',
  yesterday: 'See yesterday',
  today: 'See today',
  turns: 'A new maze comes at {time} your time, {when}.',
  empty: 'The top spot is free',
  emptyHint: 'Nobody is on this board yet.',
  you: '{username} (you)',
} as const;
