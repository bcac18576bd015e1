export const NAMES = {
  /** In place of the name of a player who deleted their account. The brackets show that it is no name. */
  deleted: '[deleted]',
  /** A player who has chosen a display name, in plain text. */
  both: '{displayName} ({handle})',
} as const;
