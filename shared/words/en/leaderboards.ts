export const LEADERBOARDS = {
  boards: 'Boards',
  points: 'Points',
  rating: 'Rating',
  /** Under a player's name, while their rating is uncertain. */
  provisional: 'Provisional',
  ratingRule: {
    one: 'A player joins this board after {count} rated duel.',
    other: 'A player joins this board after {count} rated duels.',
  },
  pointsRule: 'A player joins this board with their first settled challenge.',
  /** The name of the link to a replay. */
  watch: '{score}: watch the run of {name}',
  yesterday: 'See yesterday',
  today: 'See today',
  turns: 'A new maze comes at {time} your time, {when}.',
  empty: 'The top spot is free',
  emptyHint: 'Nobody is on this board yet.',
  you: '{username} (you)',
} as const;
