/** Finding a player by name. */
export const SEARCH = {
  /** The page's title, and the links that lead to it. */
  title: 'Find a player',
  /** The label of the search field. */
  field: 'Player’s name',
  hint: 'Type the start of a username or a display name.',
  recent: 'Recent opponents',
  /** Above the results. There may be more, so it does not say that these are all. */
  found: { one: 'Showing {count} player', other: 'Showing {count} players' },
  nobody: 'No player’s name starts like that.',
} as const;
